#pragma once

#include "core/key_tree.h"

namespace hansift {

/// Gives each vertex with children a base of its own, such that base + code is a different slot for every child. The
/// root has base 0 and the slots up to `codeCount` to itself, so that a first step needs no check.
std::vector<u32> chooseBases(const KeyTree& tree, u32 codeCount);

} // namespace hansift
