#pragma once

#include "app/job/source.h"

#include <QTemporaryDir>

#include <mutex>
#include <thread>

namespace hansift {

/// A text of any format and encoding, being copied as plain UTF-8 into a temporary file that lasts as long as this.
class Spool {
public:
    struct State {
        u64 bytes = 0; ///< That can be read.
        bool hasEnded = false;
        std::optional<Failure> failure;
    };

    explicit Spool(const TextFile& text);

    PlainFile file() const { return {m_folder.filePath("text")}; }
    State state() const;

private:
    void copy(const TextFile& text, const std::stop_token& stop);

    QTemporaryDir m_folder;
    mutable std::mutex m_mutex;
    State m_state;
    std::jthread m_writer;
};

} // namespace hansift
