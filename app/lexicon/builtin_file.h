#pragma once

#include <QString>

#include <memory>

namespace hansift {

struct Builtin;

/// Where the built-in dictionary comes from. It is mapped and verified at first need, which a job with lists of its own
/// may never have. Copies share it, and any thread may use them.
class BuiltinFile {
public:
    /// The one that is installed with the programs in this folder.
    explicit BuiltinFile(const QString& programFolder = {});
    /// One that is still being compiled.
    explicit BuiltinFile(const Builtin& dictionary);

    /// Throws as mapBuiltin() does.
    const Builtin& get() const;

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
};

} // namespace hansift
