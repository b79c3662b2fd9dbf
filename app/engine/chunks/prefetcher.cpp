#include "app/engine/chunks/prefetcher.h"

#include <algorithm>

namespace hansift {
namespace {

/// Of a file, and of the text that is held of it.
constexpr u64 mostBytesAhead = 8 << 20;

TextCursor openAndRead(const Job& job, const TextFile& file, const std::stop_token& stop) {
    constexpr u64 usualPacking = 3;
    TextCursor source(job, file, stop);
    source.peek(0, std::min(usualPacking * file.size.value_or(0), mostBytesAhead));
    return source;
}

} // namespace

u64 heldBytes(const TextFile& text) {
    const bool isPacked = std::ranges::any_of(std::array{u".gz", u".zst", u".xz", u".zip"}, [&](QStringView suffix) {
        return text.path.endsWith(suffix, Qt::CaseInsensitive);
    });
    return text.size ? *text.size * (isPacked ? 32 : 1) : ~u64{0};
}

TextCursor Prefetcher::open(TextId text, u64 smallBytes) {
    auto opened = m_ahead.extract(text);
    readAhead(text, smallBytes);
    try {
        if (opened)
            return opened.mapped().get();
    } catch (const Failure&) { // NOLINT(bugprone-empty-catch): read block by block, it gives what precedes the damage
    }
    return {m_job, m_job.texts[indexOf(text)], m_stop};
}

void Prefetcher::readAhead(TextId current, u64 smallBytes) {
    const u32 threads = m_job.threadCount();
    if (threads == 1 || m_job.sampleBytes)
        return;
    m_nextText = std::max(m_nextText, indexOf(current) + 1);
    for (; m_nextText < m_job.texts.size() && m_ahead.size() < threads; ++m_nextText) {
        const TextFile& file = m_job.texts[m_nextText];
        if (file.size && heldBytes(file) > smallBytes && file.size <= mostBytesAhead)
            m_ahead[TextId{m_nextText}] =
                std::async(std::launch::async | std::launch::deferred, openAndRead, std::cref(m_job), file, m_stop);
    }
}

} // namespace hansift
