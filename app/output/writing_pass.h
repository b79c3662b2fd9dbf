#pragma once

#include "app/base/per_thread.h"
#include "app/engine/pass.h"
#include "app/output/table_writer.h"

namespace hansift {

/// What a thread has encoded, and will write when it has its turn.
class PendingOutput {
public:
    PendingOutput(std::string& buffer, Turn& turn, Sink& sink) : m_bytes(buffer), m_turn(turn), m_sink(sink) {
        m_bytes.clear();
    }

    std::string& bytes() { return m_bytes; }

    /// For results that can be far larger than their text: past some size, the thread would rather wait than hold more.
    void limit() {
        if (m_bytes.size() > 32 << 20) {
            m_turn.wait();
            m_sink.write(m_bytes);
            m_bytes.clear();
        }
    }

    void finish() {
        if (!m_bytes.empty())
            m_turn.finishWith([this] { m_sink.write(m_bytes); });
    }

private:
    std::string& m_bytes;
    Turn& m_turn;
    Sink& m_sink;
};

/// Encodes passages in parallel, and writes them in text order.
class WritingPass final : public Pass {
public:
    /// It is called on all of the job's threads at once.
    using Encode = std::function<void(const Passage&, PendingOutput&)>;

    WritingPass(Sink& sink, Needs needs, Encode encode) : m_sink(sink), m_needs(needs), m_encode(std::move(encode)) {}

    Needs needs() const override { return m_needs; }
    void take(std::span<const Passage> passages, Turn& turn) override {
        PendingOutput pending(m_buffers.mine(), turn, m_sink);
        for (const Passage& passage : passages)
            m_encode(passage, pending);
        pending.finish();
    }

private:
    Sink& m_sink;
    Needs m_needs;
    Encode m_encode;
    PerThread<std::string> m_buffers;
};

} // namespace hansift
