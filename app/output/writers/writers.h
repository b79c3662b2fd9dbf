#pragma once

#include "app/output/table_writer.h"

namespace hansift {

/// For the formats in which a row is a line of text.
std::unique_ptr<TableWriter> makeTextWriter(OutputFormat format, const FieldNames& fields, Destination& destination);
std::unique_ptr<TableWriter> makeTerminalWriter(FieldNames fields, Destination& destination);
std::unique_ptr<TableWriter> makeAnkiWriter(const FieldNames& fields, Destination& destination);
std::unique_ptr<TableWriter> makeXlsxWriter(const FieldNames& fields, Destination& destination);

/// For a format that needs its rows as cells, in order. Encoding only packs them for the trip.
class CellWriter : public TableWriter {
public:
    explicit CellWriter(std::size_t columns) : m_cells(columns) {}

    void encode(std::span<const Cell> cells, std::string& rows, std::size_t firstColumn) const final;
    void write(std::string_view rows) final;

private:
    virtual void writeRow(std::span<const Cell> cells) = 0;

    std::vector<Cell> m_cells;
};

} // namespace hansift
