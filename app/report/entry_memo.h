#pragma once

#include "app/job/per_thread.h"
#include "core/types.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <atomic>
#include <functional>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

namespace hansift {

/// Remembers what a report writes for each entry, as looking that up in the lexicon takes four cache misses in a row.
/// Any thread may use it.
class EntryMemo {
public:
    explicit EntryMemo(u32 entryCount) : m_notes(entryCount) {}

    /// Appends to `to` what `encode` would. That may depend on `spelling` too, of which only an entry's first is kept.
    template <class Encode>
    void append(EntryId entry, std::string_view spelling, std::string& to, Encode&& encode) const {
        const Note* const note = m_notes[indexOf(entry)].load(std::memory_order_acquire);
        if (note && note->spelling() == spelling) {
            to += note->encoded();
            return;
        }
        const std::size_t start = to.size();
        encode();
        if (!note)
            keep(entry, spelling, std::string_view(to).substr(start));
    }

    /// Starts to fetch the notes of the next few items.
    template <class Item, class EntryOf>
    void lookAhead(std::span<Item> items, EntryOf entryOf) const {
        constexpr std::size_t distance = 6;
        if (items.size() > 2 * distance) {
            hwy::Prefetch(&m_notes[indexOf(std::invoke(entryOf, items[2 * distance]))]);
            hwy::Prefetch(m_notes[indexOf(std::invoke(entryOf, items[distance]))].load(std::memory_order_relaxed));
        }
    }

private:
    /// Its two texts follow it.
    struct Note {
        u32 spellingBytes;
        u32 encodedBytes;

        std::string_view spelling() const { return {reinterpret_cast<const char*>(this + 1), spellingBytes}; }
        std::string_view encoded() const { return {spelling().data() + spellingBytes, encodedBytes}; }
    };

    void keep(EntryId entry, std::string_view spelling, std::string_view encoded) const {
        void* const room = m_arenas.mine().allocate(sizeof(Note) + spelling.size() + encoded.size(), alignof(Note));
        auto* const note = new (room) Note{static_cast<u32>(spelling.size()), static_cast<u32>(encoded.size())};
        std::ranges::copy(encoded, std::ranges::copy(spelling, reinterpret_cast<char*>(note + 1)).out);
        m_notes[indexOf(entry)].store(note, std::memory_order_release);
    }

    mutable std::vector<std::atomic<const Note*>> m_notes;
    PerThread<std::pmr::monotonic_buffer_resource> m_arenas;
};

} // namespace hansift
