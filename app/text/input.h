#pragma once

#include "app/text/file_source.h"
#include "app/text/zip_archive.h"

namespace hansift {

/// A file with its packing taken off.
struct Input {
    std::shared_ptr<FileSource> file;
    /// The file's own, or those of what a .gz or a .zip of one file holds.
    ByteStream bytes;
    /// In lower case, without the dot, and without the packing's.
    std::string extension;
    /// Set if `bytes` are those of a regular file, as they lie on the disk.
    std::optional<u64> plainSize;
    /// A zip file of several parts, such as a docx. Then `bytes` are of no use.
    std::optional<ZipArchive> package;
};

/// Throws Failure, and UnsupportedFormat for the well-known kinds of file that we don't read.
Input openInput(const QString& path);

/// Throws what there is to say of a package that the caller does not read.
[[noreturn]] void refusePackage(const ZipArchive& package);

} // namespace hansift
