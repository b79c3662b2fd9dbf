#pragma once

#include "app/text/byte_stream.h"

namespace hansift {

bool isGzip(std::string_view head);

/// Unpacks as it is read.
std::shared_ptr<ByteSource> gunzip(ByteStream packed);

} // namespace hansift
