#pragma once

#include "app/engine/pass.h"
#include "tests/support/reference.h"

#include <QByteArray>

namespace hansift::test {

/// Where the programs of this build are.
QString programFolder();
/// The built-in dictionary of this build.
const BuiltinFile& builtinFile();

QByteArray toUtf8(const std::u32string& text);

/// A list that never was a file.
List listOf(const std::vector<Term>& terms, Role role = Role::Match);

/// Keeps each text's matches, and checks what else a passage promises.
class Collector final : public Pass {
public:
    explicit Collector(bool wholeTokens = false) : m_wholeTokens(wholeTokens) {}

    Needs needs() const override { return {.positions = true, .wholeTokens = m_wholeTokens}; }
    void take(std::span<const Passage> passages, Turn& turn) override;

    struct Text {
        std::string content;
        std::vector<Match> matches;
        std::vector<Block> blocks;
        Position end;
        bool isConsistent = true; ///< Each passage began where the last ended, and had its end as its margin.
    };
    std::map<TextId, Text> texts;

private:
    bool m_wholeTokens;
};

Totals totalsOf(const std::vector<Match>& matches, u32 entryCount);

} // namespace hansift::test
