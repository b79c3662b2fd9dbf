#include "tests/gpu/stand_in/machine.h"

#include "gpu/kernel/checks.h"
#include "gpu/kernel/slice.h"

#include <algorithm>
#include <cstdlib>

namespace hansift::gpu::standIn {
namespace {

/// Ends a kernel as a real GPU would.
struct IllegalAddress {};

template <class T>
T& deviceItem(const Memory& memory, T* array, std::size_t index = 0) {
    if (!memory.holds(array + index, sizeof(T)))
        throw IllegalAddress{};
    return array[index];
}

/// Remembers what part of the text was read, as checking each read would be slow.
struct WatchedBytes {
    DeviceBytes bytes;
    i32* lowest;
    i32* highest;

    u32 word(u32 offset) const {
        *lowest = std::min(*lowest, static_cast<i32>(offset));
        *highest = std::max(*highest, static_cast<i32>(offset));
        return bytes.word(offset);
    }
};

template <Mode mode>
void scanTile(std::string_view pass, const Utf8Text<WatchedBytes>& text, u32 tile, const ScanArguments& arguments,
              const Memory& memory) {
    TileSpans& tileSpans = deviceItem(memory, arguments.tileSpans, tile);
    if (pass == "write" && tileSpans.first == TileSpans::skipped)
        return;
    std::vector<Span> spans;
    for (u32 slice = tile * slicesPerTile; slice < (tile + 1) * slicesPerTile; ++slice) {
        if (pass == "measure")
            deviceItem(memory, arguments.sliceSpans, slice) = static_cast<u32>(spans.size());
        const u32 start = stretchStart(text, mode, slice);
        const u32 nextStart = slice % 2 == 0 ? stretchStart(text, mode, slice + 1) : ~0U;
        const Stretch stretch = stretchOf(text, mode, slice, start, nextStart);
        scanStretch<mode>(text, stretch,
                          [&spans](const Span& span, bool isMatch) { spans.insert(spans.end(), isMatch, span); });
        if (stretch.isDeferred && pass != "write")
            deviceItem(memory, arguments.deferred, arguments.status->deferredCount++) =
                Deferral::of(Deferral::LongStretch, start).bits;
    }
    if (pass == "measure")
        tileSpans.first = static_cast<u32>(spans.size());
    for (std::size_t index = 0; index < spans.size(); ++index) {
        if (pass == "count")
            ++deviceItem(memory, arguments.totals, indexOf(spans[index].entry));
        else if (pass == "write")
            (deviceItem(memory, arguments.spans, tileSpans.first + index) = spans[index]).start -=
                tileSpans.chunkOrigin;
    }
}

template <Mode mode>
void scan(std::string_view pass, const ScanArguments& arguments, const Memory& memory) {
    const Trie& trie = arguments.trie;
    deviceItem(memory, trie.nodes);
    deviceItem(memory, trie.symbols, trie.lastSymbol);
    deviceItem(memory, trie.pairs, trie.pairGrid.lastBit / 32);
    deviceItem(memory, arguments.text, arguments.endTile * tileBytes / 4 - 1);
    Status& status = deviceItem(memory, arguments.status);
    i32 lowest = 0;
    i32 highest = 0;
    const Utf8Text text(trie, WatchedBytes{{arguments.text}, &lowest, &highest});

    for (u32 tile = arguments.firstTile; tile < arguments.endTile && status.isMalformed == 0;
         ++tile, ++status.tilesDone)
        scanTile<mode>(pass, text, tile, arguments, memory);
    if (!memory.holds(arguments.text + (lowest >> 2), 4 * static_cast<std::size_t>((highest >> 2) - (lowest >> 2) + 2)))
        throw IllegalAddress{};
}

void validate(const ScanArguments& arguments, const Memory& memory) {
    deviceItem(memory, arguments.trie.symbols, arguments.trie.lastSymbol);
    deviceItem(memory, arguments.text, arguments.endTile * tileBytes / 4 + 2);
    Status& status = deviceItem(memory, arguments.status);
    for (u32 slice = arguments.firstTile * slicesPerTile; slice < arguments.endTile * slicesPerTile; ++slice) {
        const SliceCheck check = checkSlice(arguments.trie, DeviceBytes{arguments.text}, slice);
        status.isMalformed |= check.isValid ? 0 : 1;
        if (check.mayHoldInvisible)
            deviceItem(memory, arguments.deferred, status.deferredCount++) =
                Deferral::of(Deferral::InvisibleSlice, slice * sliceBytes).bits;
    }
    status.tilesDone += arguments.endTile - arguments.firstTile;
}

void run(std::string_view name, unsigned threads, const void* arguments, const Memory& memory) {
    if (name == "sumVectors") {
        const auto& [left, right, sum] = *static_cast<const SumArguments*>(arguments);
        for (unsigned i = 0; i < threads; ++i)
            deviceItem(memory, sum, i) = deviceItem(memory, left, i) + deviceItem(memory, right, i);
    } else if (name == "validate") {
        validate(*static_cast<const ScanArguments*>(arguments), memory);
    } else if (name == "handOver") {
        const auto& [source, target, mailbox, flag, count] = *static_cast<const HandOverArguments*>(arguments);
        for (u32 i = 0; i < count && deviceItem(memory, flag) == HandOverArguments::MayWrite; ++i)
            deviceItem(memory, target, i) = deviceItem(memory, mailbox) = deviceItem(memory, source, i);
    } else {
        const std::string_view pass = name.substr(0, name.find_first_of("WLSA"));
        const std::map<std::string_view, decltype(&scan<Mode::All>)> modes{{"Words", scan<Mode::Words>},
                                                                           {"Longest", scan<Mode::Longest>},
                                                                           {"Segment", scan<Mode::Segment>},
                                                                           {"All", scan<Mode::All>}};
        modes.at(name.substr(pass.size()))(pass, *static_cast<const ScanArguments*>(arguments), memory);
    }
}

} // namespace

std::optional<long> setting(const char* name) {
    const char* value = std::getenv(name);
    return value && *value != '\0' ? std::optional(std::strtol(value, nullptr, 10)) : std::nullopt;
}

cu::Result Memory::allocate(cu::Address* address, std::size_t bytes) {
    if (bytes == 0)
        return invalidValue;
    if (m_bytesInUse + bytes > static_cast<std::size_t>(setting("STAND_IN_MEGABYTES").value_or(1024)) << 20)
        return cu::outOfMemory;
    std::vector<char> allocation(bytes, '\xCD');
    const char* start = allocation.data();
    m_allocations.emplace(start, std::move(allocation));
    m_bytesInUse += bytes;
    *address = reinterpret_cast<cu::Address>(start);
    return cu::success;
}

cu::Result Memory::free(cu::Address address) {
    const auto allocation = m_allocations.extract(reinterpret_cast<const char*>(address)); // NOLINT(*-int-to-ptr)
    if (!allocation)
        return invalidValue;
    m_bytesInUse -= allocation.mapped().size();
    return cu::success;
}

bool Memory::holds(const void* start, std::size_t bytes) const {
    auto allocation = m_allocations.upper_bound(static_cast<const char*>(start));
    if (allocation == m_allocations.begin())
        return false;
    --allocation;
    return reinterpret_cast<cu::Address>(start) - reinterpret_cast<cu::Address>(allocation->first) + bytes <=
           allocation->second.size();
}

cu::Result runKernel(std::string_view name, unsigned blocks, unsigned threads, const void* arguments,
                     const Memory& memory) {
    try {
        run(name, blocks * threads, arguments, memory);
        return cu::success;
    } catch (const IllegalAddress&) {
        return illegalAddress;
    }
}

} // namespace hansift::gpu::standIn
