#include <QByteArray>

namespace {

/// When a thread ends, MinGW frees its thread_local variables before it runs their destructors. Qt has one in each
/// thread that has matched a compiled regular expression. Its destructor may then crash while it holds a lock of the
/// thread library, for which the program waits for ever at its exit. Interpreted expressions don't use the variable.
void interpretRegularExpressions() {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
