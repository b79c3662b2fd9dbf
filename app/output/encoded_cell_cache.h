#pragma once

#include "app/base/per_thread.h"
#include "app/base/zeroed_array.h"
#include "core/types.h"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

namespace hansift {

/// Remembers what a report writes for each entry, as looking that up in the lexicon takes four cache misses in a row.
/// Any thread may use it.
class EncodedCellCache {
public:
    explicit EncodedCellCache(u32 entryCount) : m_notes(entryCount) {}

    /// Appends to `to` what `encode` would. That may depend on the `spelling` and the `sounds` of the entry too, of
    /// which the first few are kept.
    template <class Encode>
    void append(EntryId entry, std::string_view spelling, std::string_view sounds, std::string& to,
                Encode&& encode) const {
        constexpr u32 mostNotes = 6;
        const Note* const latest = m_notes[indexOf(entry)].load(std::memory_order_acquire);
        u32 notes = 0;
        for (const Note* note = latest; note; note = note->earlier, ++notes) {
            if (note->spelling() == spelling && note->sounds() == sounds) {
                to += note->encoded();
                return;
            }
        }
        const std::size_t start = to.size();
        encode();
        if (notes < mostNotes)
            m_notes[indexOf(entry)].store(keep(latest, {spelling, sounds, std::string_view(to).substr(start)}),
                                          std::memory_order_release);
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
    /// Its three texts follow it.
    struct Note {
        const Note* earlier;
        std::array<u32, 3> bytes;

        std::string_view spelling() const { return {reinterpret_cast<const char*>(this + 1), bytes[0]}; }
        std::string_view sounds() const { return {spelling().data() + bytes[0], bytes[1]}; }
        std::string_view encoded() const { return {sounds().data() + bytes[1], bytes[2]}; }
    };

    const Note* keep(const Note* earlier, const std::array<std::string_view, 3>& texts) const {
        const std::size_t bytes = sizeof(Note) + texts[0].size() + texts[1].size() + texts[2].size();
        auto* const note = new (m_arenas.mine().allocate(bytes, alignof(Note))) Note{earlier};
        auto* next = reinterpret_cast<char*>(note + 1);
        for (std::size_t index = 0; index < texts.size(); ++index) {
            note->bytes[index] = static_cast<u32>(texts[index].size());
            next = std::ranges::copy(texts[index], next).out;
        }
        return note;
    }

    mutable ZeroedArray<std::atomic<const Note*>> m_notes;
    PerThread<std::pmr::monotonic_buffer_resource> m_arenas;
};

} // namespace hansift
