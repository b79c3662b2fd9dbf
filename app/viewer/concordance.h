#pragma once

#include "app/engine/engine.h"
#include "app/language/senses.h"
#include "app/viewer/block_index.h"

#include <deque>
#include <memory_resource>

namespace hansift {

/// A job's first matches, each with a little of the text around it.
class Concordance final : private Pass {
public:
    struct Hit {
        Position start;
        TextId file;
        EntryId entry;
        const char* context;
        u16 leftBytes;
        u16 textBytes;
        u16 rightBytes;
        Reading reading;

        std::string_view left() const { return {context, leftBytes}; }
        std::string_view text() const { return {context + leftBytes, textBytes}; }
        std::string_view right() const { return {context + leftBytes + textBytes, rightBytes}; }
        Location location() const { return {file, {start.codePoint, start.codePoint + countCodePoints(text())}}; }
    };

    /// Runs the job on the CPU until it has `most` matches, of the entry if one is given.
    Concordance(Engine& engine, Job job, std::optional<EntryId> entry, u32 most, const std::stop_token& stop);

    u32 size() const { return static_cast<u32>(m_hits.size()); }
    const Hit& operator[](u32 index) const { return m_hits[index]; }
    Sense senseOf(u32 index) const {
        return m_senses.of(m_hits[index].text(), m_hits[index].entry, m_hits[index].reading);
    }
    bool hasCues() const { return m_hasCues; }

private:
    Needs needs() const override { return {.positions = true}; }
    void take(std::span<const Passage> passages, Turn& turn) override;

    Senses m_senses;
    std::optional<EntryId> m_entry;
    u32 m_most;
    std::stop_source m_enough;
    std::pmr::monotonic_buffer_resource m_contexts;
    std::deque<Hit> m_hits;
    bool m_hasCues = false;
};

} // namespace hansift
