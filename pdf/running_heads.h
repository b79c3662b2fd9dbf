#pragma once

#include "pdf/page.h"

#include <span>

namespace hansift::pdf {

/// Removes the heads and feet that are repeated from page to page, the pages' numbers and watermarks.
void dropRunningHeads(std::span<Page> pages);

} // namespace hansift::pdf
