#pragma once

#include "app/lexicon/builtin.h"
#include "tools/dictionary/evidence.h"

namespace hansift::recipe {

/// The dictionary, with polyphones that weigh() has yet to give their scores.
Builtin assemble(const Vocabulary& vocabulary, const Evidence& evidence);

/// Gives the rows that have no reading the one that their word gets when it stands alone.
void completeRows(Builtin& dictionary);

std::shared_ptr<const Lexicon> lexiconOf(const Builtin& dictionary);

} // namespace hansift::recipe
