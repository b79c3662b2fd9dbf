#include "app/text/gzip_source.h"

#include "app/text/files.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <new>

namespace hansift {
namespace {

/// Text packs to about a third; only a file made to fill a machine packs this much better.
constexpr u64 maxRatio = 500;

class GzipSource final : public ByteSource {
public:
    explicit GzipSource(ByteStream packed) : m_packed(std::move(packed)) {
        constexpr int gzipHeader = 16;
        if (inflateInit2(&m_zlib, MAX_WBITS + gzipHeader) != Z_OK)
            throw std::bad_alloc();
    }
    ~GzipSource() override { inflateEnd(&m_zlib); }
    Q_DISABLE_COPY_MOVE(GzipSource)

    std::size_t read(std::span<char> into) override {
        std::size_t filled = 0;
        while (filled < into.size() && !m_ended)
            filled += inflateSome(into.subspan(filled, std::min(into.size() - filled, mebibyte)));
        return filled;
    }

private:
    std::size_t inflateSome(std::span<char> into) {
        const std::string_view packed = m_packed.peek(64 * kibibyte);
        m_zlib.next_in = reinterpret_cast<const Bytef*>(packed.data());
        m_zlib.avail_in = static_cast<uInt>(packed.size());
        m_zlib.next_out = reinterpret_cast<Bytef*>(into.data());
        m_zlib.avail_out = static_cast<uInt>(into.size());
        const int status = inflate(&m_zlib, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw damaged(m_zlib.msg ? QString::fromUtf8(m_zlib.msg) : Files::tr("it ends too soon"));

        const std::size_t produced = into.size() - m_zlib.avail_out;
        m_packed.skip(packed.size() - m_zlib.avail_in);
        m_packedBytes += packed.size() - m_zlib.avail_in;
        m_unpackedBytes += produced;
        if (m_unpackedBytes > maxUnpackedBytes / 4 && m_unpackedBytes > m_packedBytes * maxRatio)
            throw Failure(Files::tr("it unpacks to more than %1 times its size.").arg(maxRatio),
                          Files::tr("If you trust it, unpack it first."));
        if (status == Z_STREAM_END) {
            m_ended = !isGzip(m_packed.peek(2)); // Files that were joined are one text.
            inflateReset(&m_zlib);
        }
        return produced;
    }

    ByteStream m_packed;
    z_stream m_zlib{};
    u64 m_packedBytes = 0;
    u64 m_unpackedBytes = 0;
    bool m_ended = false;
};

} // namespace

bool isGzip(std::string_view head) {
    return head.starts_with("\x1F\x8B");
}

std::shared_ptr<ByteSource> gunzip(ByteStream packed) {
    return std::make_shared<GzipSource>(std::move(packed));
}

} // namespace hansift
