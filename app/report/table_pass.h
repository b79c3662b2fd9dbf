#pragma once

#include "app/job/pass.h"
#include "app/job/per_thread.h"
#include "app/report/table_writer.h"

namespace hansift {

/// Writes a table to which each passage adds its own rows.
class TablePass : public Pass {
public:
    void take(std::span<const Passage> passages, Turn& turn) final {
        std::string& rows = m_rows.mine();
        rows.clear();
        for (const Passage& passage : passages)
            encode(passage, *m_writer, rows);
        turn.wait();
        if (!rows.empty())
            m_writer->write(rows);
    }

    void finish() { m_writer->finish(); }

protected:
    void begin(Format format, Fields fields, Destination& destination) {
        m_writer = makeTableWriter(format, std::move(fields), destination);
    }

private:
    virtual void encode(const Passage& passage, const TableWriter& writer, std::string& rows) const = 0;

    std::unique_ptr<TableWriter> m_writer;
    PerThread<std::string> m_rows;
};

} // namespace hansift
