#pragma once

// The same text, or the same words, in each encoding and format.

#include "tests/support/packing.h"

namespace hansift::bench {

// Each gives files by their names. The input has only Han characters and their punctuation, which need no escapes.
test::Parts textFiles(const QByteArray& text);
test::Parts dictionaryFiles(const QByteArrayList& words);

} // namespace hansift::bench
