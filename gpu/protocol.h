#pragma once

// What a client and its worker say to each other. Each request on the worker's standard input gets one Reply on its
// standard output; texts and results go through shared memory. A worker that has reported a fault exits.

#include "core/types.h"

#include <array>
#include <string_view>
#include <type_traits>

namespace hansift::gpu {

/// Text of a bounded length, cut short if need be.
template <std::size_t Size>
struct FixedText {
    std::array<char, Size> bytes{};

    FixedText() = default;
    FixedText(std::string_view text) { text.copy(bytes.data(), Size - 1); }
    std::string_view view() const { return bytes.data(); }
};

enum class Step : u32 {
    StartWorker,
    LoadDriver,
    StartDriver,
    OpenDevice,
    LoadCode,
    Allocate,
    CopyIn,
    Match,
    CopyOut,
    Check
};

/// Why a GPU can't go on. It is thrown, and sent.
struct Fault {
    enum class Kind : u32 {
        None,
        Cuda,
        NoDriver,
        MissingFunction,
        NoWorker,
        Crashed,
        Hung,
        WrongAnswer,
        NoSharedMemory
    };

    Kind kind = Kind::None;
    Step step = Step::StartWorker;
    i32 code = 0; ///< With its name and text, for Kind::Cuda.
    FixedText<60> name;
    FixedText<128> text;
    FixedText<312> detail; ///< The call that failed, a compiler's log, or the system's message.
};

/// A sticky error spoils CUDA for the rest of the process. It comes from a kernel, whichever call reports it.
constexpr bool isSticky(i32 code) {
    return code == 214 || code == 226 || code == 700 || code == 702 || code == 710 || (code >= 714 && code <= 719) ||
           code == 721 || code == 810 || code == 911 || code == 999;
}

/// No batch has more chunks than this.
constexpr u32 maxSlots = 64;

enum class Check : u32 { Copy, Sum, HandOver };

struct CountDevices {
    static constexpr u32 tag = 1;
    struct Answer {
        u32 count;
    };

    u32 unused;
};

struct OpenDevice {
    static constexpr u32 tag = 2;
    struct Answer {
        u64 memoryBytes;
        u32 driverVersion; ///< 1000 * major + 10 * minor, of CUDA.
        u32 major;
        u32 minor;
        u32 pointerBits;
        u32 hasWatchdog;
        u32 usesPtx;
        FixedText<256> name;
    };

    u32 index;
};

struct RunCheck {
    static constexpr u32 tag = 3;
    struct Answer {
        u64 nanoseconds;
        u64 bytesPerSecondIn; ///< For Check::Copy.
        u64 bytesPerSecondOut;
        u64 wrongElements;
    };

    Check check;
};

/// A job's shared memory holds its slots, then three copies of the totals, then the table. A slot holds a chunk of
/// text, and then its spans.
struct BeginJob {
    static constexpr u32 tag = 4;
    struct Answer {
        u32 slotsPerBatch; ///< Fewer than asked for, if the device is short of memory.
    };

    FixedText<64> memoryName;
    Mode mode;
    u32 slotCount;
    u32 textBytes;  ///< Of a slot.
    u32 spanCount;  ///< Of a slot. 0 if the job counts.
    u32 totalCount; ///< 0 if the job wants spans.
    u32 slotsPerBatch;
    u64 tableBytes;

    u64 slotBytes() const { return textBytes + u64{spanCount} * sizeof(Span); }
    u64 textOffset(u32 slot) const { return slot * slotBytes(); }
    u64 spansOffset(u32 slot) const { return textOffset(slot) + textBytes; }
    u64 totalsOffset(u32 copy) const { return textOffset(slotCount) + u64{copy} * totalCount * sizeof(u64); }
    u64 tableOffset() const { return (totalsOffset(3) + 0xFFFF) & ~u64{0xFFFF}; }
    u64 memoryBytes() const { return tableOffset() + tableBytes; }
};

/// Starts a batch, which may be empty, and then finishes the one before it: the answer is of that one. So the bus is
/// busy while the client hears of one batch and gathers the next. Batches take turns on two banks, each with its own
/// totals.
struct MatchBatch {
    static constexpr u32 tag = 5;
    struct Item {
        u32 slot;
        u32 start; ///< Of the chunk, in the slot.
        u32 bytes;
        u32 isUnchecked; ///< It may be malformed. Only in a job that counts.
    };
    struct Result {
        u32 origin;    ///< Of the chunk, in the offsets of the deferrals.
        u32 spanCount; ///< If that is more than a slot holds, none were written.
    };
    /// Followed by the bits of each Deferral, in order, as u32.
    struct Answer {
        u64 copyInNanoseconds;
        u64 matchNanoseconds;
        u64 copyOutNanoseconds;
        u32 deferredCount;
        u32 isMalformed; ///< Some unchecked item is, so none was counted.
        std::array<Result, maxSlots> results;
    };

    u32 bank;
    /// Which copy gets the totals of the other bank. Its last stays whole, in case the worker dies while it writes.
    u32 totalsCopy;
    /// For benchmarks: scans the other bank so many times more, and tells the best time. That spoils its totals.
    u32 rescans;
    u32 itemCount;
    std::array<Item, maxSlots> items;
};

struct EndJob {
    static constexpr u32 tag = 6;
    struct Answer {
        u32 unused;
    };

    u32 unused;
};

/// A request is its tag and itself. A reply is a Fault::Kind, and then the request's Answer or the whole Fault.
/// Without padding, the layout follows from the fields alone, and is the same in a 32-bit process and a 64-bit one.
template <class Message, std::size_t Bytes>
constexpr bool hasLayout = sizeof(Message) == Bytes && std::has_unique_object_representations_v<Message>;

static_assert(hasLayout<Span, 12> && hasLayout<Fault, 512>);
static_assert(hasLayout<CountDevices, 4> && hasLayout<CountDevices::Answer, 4>);
static_assert(hasLayout<OpenDevice, 4> && hasLayout<OpenDevice::Answer, 288>);
static_assert(hasLayout<RunCheck, 4> && hasLayout<RunCheck::Answer, 32>);
static_assert(hasLayout<BeginJob, 96> && hasLayout<BeginJob::Answer, 4>);
static_assert(hasLayout<MatchBatch, 1040> && hasLayout<MatchBatch::Answer, 544>);
static_assert(hasLayout<EndJob, 4> && hasLayout<EndJob::Answer, 4>);

} // namespace hansift::gpu
