#pragma once

#include "app/base/vanishing_file.h"
#include "app/engine/chunks/text_cursor.h"

#include <mutex>
#include <thread>

namespace hansift {

/// A text of any format and encoding, being copied as plain UTF-8 into a temporary file that lasts as long as this.
class TextSpool {
public:
    struct State {
        PlainFile file;
        u64 bytes = 0; ///< That can be read.
        bool hasEnded = false;
        std::optional<Failure> failure;
    };

    explicit TextSpool(const TextFile& text);

    State state() const;

private:
    void copy(const TextFile& text, const std::stop_token& stop);

    std::optional<VanishingFile> m_file;
    mutable std::mutex m_mutex;
    State m_state;
    std::jthread m_writer;
};

} // namespace hansift
