#pragma once

// What the tests of lists share: samples with the rows that they should give.

#include "app/base/failure.h"
#include "app/lexicon/reading/dictionary_file.h"
#include "tests/support/packing.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

namespace hansift::test {

/// Each row as: word #frequency [pinyin] =gloss @category ~weight >replacement, with " | " between rows.
inline QString describe(const WordList& rows) {
    QByteArrayList described;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Row row = rows[i];
        std::string text(row.spelling);
        if (row.frequency)
            text += " #" + std::to_string(*row.frequency);
        if (!row.pinyin.empty())
            text.append(" [").append(row.pinyin).append("]");
        if (!row.gloss.empty())
            text.append(" =").append(row.gloss);
        if (!row.category.empty())
            text.append(" @").append(row.category);
        if (row.weight)
            text += " ~" + QByteArray::number(*row.weight).toStdString();
        if (!row.replacement.empty())
            text.append(" >").append(row.replacement);
        described << QByteArray::fromStdString(text);
    }
    return described.join(" | ");
}

inline QByteArray scel() {
    const auto block = [](const char* text) {
        const QByteArray bytes = encoded(text, "UTF-16LE");
        return QByteArray(1, static_cast<char>(bytes.size())) + '\0' + bytes;
    };
    const auto hex = QByteArray::fromHex;
    QByteArray file = hex("4015000044435301").leftJustified(0x1540, '\0');
    file[0x120] = 2;
    file += hex("02000000 0000") + block("shan") + hex("0100") + block("shui");
    file += hex("0200 0400 0000 0100") + block("山水") + block("extra") + block("删水") + block("extra");
    return file + hex("0100 0400 0200 0000") + block("A山") + block("extra");
}

inline QByteArray inlineRow(const QByteArrayList& cells) {
    QByteArray row = "<row>";
    for (const QByteArray& cell : cells)
        row += "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
    return row + "</row>";
}

inline void addColumns() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<QString>("format");
    QTest::addColumn<QString>("rows");
}

inline void sample(const char* what, const char* format, const QByteArray& file, const char* rows,
                   const char* name = "a.txt") {
    QTest::addRow("%s: %s", format, what) << name << file << format << rows;
}

class ListFixture : public QObject {
protected:
    DictionaryFile read(const QByteArray& file, const DictionaryLayout& request = {}, const QString& name = "a.txt") {
        return readDictionary(m_folder.write(name, file), request);
    }

    QString failureOf(const QByteArray& file, const DictionaryLayout& request = {}) {
        try {
            read(file, request);
        } catch (const Failure& failure) {
            return failure.message();
        }
        return {};
    }

    void checkSample() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, file);
        const DictionaryFile dictionary = read(file, {}, name);
        QTEST(describe(dictionary.rows), "rows");
        QTEST(dictionary.layout.format, "format");
        // The window asks again with the layout that it was shown. Only "list" then differs, as it takes every line.
        if (dictionary.layout.format != "list")
            QTEST(describe(read(file, dictionary.layout, name).rows), "rows");
    }

    QString notesOf(const QByteArray& file) { return read(file).notes.join(u' '); }

    ScratchFolder m_folder;
};

} // namespace hansift::test
