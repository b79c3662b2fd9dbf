#pragma once

#include "app/base/vanishing_file.h"
#include "app/engine/chunks/text_cursor.h"

#include <mutex>
#include <thread>

namespace hansift {

/// A text of any format and encoding, being copied as plain UTF-8 into a temporary file that lasts as long as this.
/// A thread of its own writes the file, and any thread may ask for its state.
class TextSpool {
public:
    struct State {
        PlainFile file;
        u64 bytes = 0; ///< That can be read.
        bool hasEnded = false;
        std::optional<Failure> failure;
    };

    TextSpool(const Job& job, TextId id);

    State state() const;

private:
    void copy(TextReader& reader);

    std::optional<VanishingFile> m_file;
    mutable std::mutex m_mutex;
    State m_state;
    std::jthread m_writer;
};

} // namespace hansift
