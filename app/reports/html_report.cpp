#include "app/reports/html_report.h"

#include "app/output/escapes.h"

#include <QCoreApplication>

#include <algorithm>

namespace hansift {
namespace {

constexpr u32 colourCount = 6;
// The counts are known last, and shown first.
constexpr std::string_view style = R"(body { display: flex; flex-direction: column }
header { order: -1 }
h2 { font-size: 1.1em; margin: 2em 0 .5em }
p { white-space: pre-wrap; overflow-wrap: anywhere; line-height: 1.9; margin: 0 }
mark { color: inherit; border-radius: 3px; margin: 0 1px; border-bottom: 2px solid; print-color-adjust: exact }
.c0 { background: #d6e9f8; border-color: #0072b2 } .c1 { background: #fdeccb; border-color: #e69f00 }
.c2 { background: #d0f0e5; border-color: #009e73 } .c3 { background: #f6dfec; border-color: #cc79a7 }
.c4 { background: #fbdfcc; border-color: #d55e00 } .c5 { background: #e4e4e4; border-color: #555 }
)";

std::string escaped(std::string_view text) {
    std::string html;
    Escapes::html().append(text, html);
    return html;
}

std::string label(const char* text) {
    return escaped(QCoreApplication::translate("HtmlReport", text).toStdString());
}

} // namespace

HtmlReport::HtmlReport(const Job& job, Destination& destination)
    : m_job(job), m_destination(destination), m_categories(*job.lexicon), m_markStarts(job.lexicon->entryCount()),
      m_totals(job.lexicon->entryCount()) {
    destination.write(htmlPageStart("HanSift", style));
}

std::string HtmlReport::startOfMark(EntryId entry, std::string_view title) const {
    const u32 colour = indexOf(m_categories.of(entry).front()) % colourCount;
    return "<mark class=\"c" + std::to_string(colour) + (title.empty() ? "" : "\" title=\"" + escaped(title)) + "\">";
}

void HtmlReport::encode(const Passage& passage, PendingOutput& pending) const {
    m_totals.add(passage.matches);
    ReadingCounts::InPassage readings(m_readings, passage);
    std::string& html = pending.bytes();
    if (passage.isFirst())
        html += "<h2>" + escaped(m_job.texts[indexOf(passage.text)].path.toStdString()) + "</h2>\n<p>";
    const std::string_view content = passage.content;
    std::size_t done = 0;
    for (auto match = passage.matches.begin(); match != passage.matches.end(); ++match) {
        const std::string_view text = passage.textOf(*match);
        const Reading reading = readings.add(text, match->entry);
        // Marks can't overlap: the longest of a start stands for the others, and a later one marks what remains.
        const std::size_t end = std::min<std::size_t>(match->end(), content.size());
        if (end <= done || (match + 1 != passage.matches.end() && match[1].start == match->start))
            continue;
        const std::size_t start = std::max<std::size_t>(match->start, done);
        Escapes::html().append(content.substr(done, start - done), html);
        m_markStarts.append(match->entry, text, reading, html, [&] {
            const auto [pinyin, gloss] = m_readings.senses().of(text, match->entry, reading);
            html += startOfMark(match->entry, pinyin + (pinyin.empty() || gloss.empty() ? "" : ": ") + gloss);
        });
        Escapes::html().append(content.substr(start, end - start), html);
        html += "</mark>";
        done = end;
        pending.limit();
    }
    Escapes::html().append(content.substr(done), html);
    if (passage.isLast)
        html += "</p>\n";
}

void HtmlReport::finish(const QStringList& unread) {
    m_readings.finish();
    const Totals totals = m_totals.take();
    std::vector<EntryId> found;
    for (u32 entry = 0; entry < totals.size(); ++entry)
        if (totals[entry] != 0)
            found.push_back(EntryId{entry});
    std::ranges::stable_sort(found, std::greater(), [&totals](EntryId entry) { return totals[indexOf(entry)]; });

    std::string html = "<header>\n<h1>HanSift</h1>\n<details" + std::string(found.size() <= 50 ? " open" : "") +
                       "><summary>" + label(QT_TRANSLATE_NOOP("HtmlReport", "Entries found")) + ": " +
                       std::to_string(found.size()) + "</summary>\n<table>\n<tr>";
    for (const char* field : {QT_TRANSLATE_NOOP("HtmlReport", "Entry"), QT_TRANSLATE_NOOP("HtmlReport", "Count"),
                              QT_TRANSLATE_NOOP("HtmlReport", "Category"), QT_TRANSLATE_NOOP("HtmlReport", "Pinyin"),
                              QT_TRANSLATE_NOOP("HtmlReport", "Gloss")})
        html += "<th>" + label(field) + "</th>";
    for (const EntryId entry : found) {
        const ListRow row = m_job.lexicon->firstRow(entry);
        const auto [pinyin, gloss] = m_readings.summaryOf(entry, row.spelling);
        html += "</tr>\n<tr><td>" + startOfMark(entry, {}) + escaped(row.spelling) + "</mark></td><td>" +
                std::to_string(totals[indexOf(entry)]) + "</td><td>" + escaped(m_job.lexicon->categoriesOf(entry)) +
                "</td><td>" + escaped(pinyin) + "</td><td>" + escaped(gloss) + "</td>";
    }
    m_destination.write(html + "</tr>\n</table>\n</details>\n</header>\n" + htmlPageEnd(unread));
}

} // namespace hansift
