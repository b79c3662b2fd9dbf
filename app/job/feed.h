#pragma once

#include "app/job/chunk_normalizer.h"
#include "app/job/cutter.h"
#include "app/job/opener.h"

#include <mutex>

namespace hansift {

/// The work of one thread for one turn: a block of a large text, or several small texts.
struct Load {
    u64 ticket = 0; ///< Loads are numbered in text order.
    std::vector<Excerpt> excerpts;
    std::vector<Problem> problems;
    u64 fileBytes = 0;
    Duration readTime{};
    Duration decodeTime{};
    /// What ended the job while this load was read. It is thrown only once the ticket has been handed to a Turn, or
    /// the loads behind it would wait for ever.
    std::exception_ptr error;
    /// For what doesn't fit the lane's buffer.
    std::deque<std::string> overflow;
};

/// Deals a job's texts out to its threads. Only the dealing is done in turn; each thread does its own reading, unless
/// the text is a stream, for which see Opener.
class Feed {
public:
    Feed(const Job& job, bool wholePieces) : m_job(job), m_cutter(job, wholePieces), m_opener(job) {}

    /// Reads the next load into `buffer`. Nothing once the texts are used up. If more loads will follow, it calls
    /// `onMore` before it reads.
    std::optional<Load> next(std::span<char> buffer, const std::function<void()>& onMore);

private:
    struct OpenText {
        TextId id;
        Source source;
        Wrapping wrapping;
        u64 offset = 0;
        u64 consumed = 0;
        Duration decodeTime{};
    };
    using Reading = std::function<void()>;

    bool isUsedUp() const;
    Reading dealSmallTexts(Load& load, std::span<char> buffer, u32 bytes);
    Reading dealBlock(Load& load, std::span<char> buffer, u32 bytes);
    void readWhole(TextId text, Load& load, std::span<char>& room) const;
    void attempt(TextId text, u64 offset, Load& load, const Reading& reading) const;

    const Job& m_job;
    Cutter m_cutter;
    Opener m_opener;
    std::mutex m_mutex;
    u64 m_nextTicket = 0;
    u32 m_nextText = 0;
    u64 m_dealtBytes = 0;
    std::optional<OpenText> m_open;
};

} // namespace hansift
