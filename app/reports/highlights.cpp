// One self-contained page: the counts, and each text with its matches highlighted by category.

#include "app/output/encoded_cell_cache.h"
#include "app/output/escapes.h"
#include "app/output/writing_pass.h"
#include "app/reports/frame/report.h"

namespace hansift::registered {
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

/// All of a job's threads call encode() at once.
class HighlightedPage {
public:
    explicit HighlightedPage(const Job& job)
        : m_job(job), m_categories(*job.lexicon), m_markStarts(job.lexicon->entryCount()),
          m_totals(job.lexicon->entryCount()), m_words(job) {}

    void encode(const Passage& passage, PendingOutput& pending) const {
        m_totals.add(passage.matches);
        WordCounts::InPassage words(m_words, passage);
        std::string& html = pending.bytes();
        if (passage.isFirst())
            html += "<h2>" + escaped(m_job.texts[indexOf(passage.text)].path.toStdString()) + "</h2>\n<p>";
        const std::string_view content = passage.content;
        std::size_t done = 0;
        for (auto match = passage.matches.begin(); match != passage.matches.end(); ++match) {
            const std::string_view text = passage.textOf(*match);
            const Reading reading = words.addReading(text, match->entry);
            // Marks can't overlap: the longest of a start stands for the others, and a later one marks what remains.
            const std::size_t end = std::min<std::size_t>(match->end(), content.size());
            if (end <= done || (match + 1 != passage.matches.end() && match[1].start == match->start))
                continue;
            const std::size_t start = std::max<std::size_t>(match->start, done);
            Escapes::html().append(content.substr(done, start - done), html);
            m_markStarts.append(match->entry, text, bytesOf(reading), html, [&] {
                const Sense sense = m_words.senses().of(text, match->entry, reading);
                const std::string advice = adviceOn(match->entry, sense);
                html += startOfMark(match->entry,
                                    sense.pinyin + (sense.pinyin.empty() || advice.empty() ? "" : ": ") + advice);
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

    /// The table of the entries that were found, once the job has ended.
    std::string summary() {
        const Totals totals = m_totals.take();
        m_words.finish(totals);
        const std::vector<Count> found = ranked(totals);
        std::string html = "<header>\n<h1>HanSift</h1>\n<details" + std::string(found.size() <= 50 ? " open" : "") +
                           "><summary>" + escaped(Reports::tr("Entries found").toStdString()) + ": " +
                           std::to_string(found.size()) + "</summary>\n<table>\n<tr>";
        for (const QString& title : {Reports::tr("Entry"), Reports::tr("Count"), Reports::tr("Category"),
                                     Reports::tr("Pinyin"), Reports::tr("Gloss")})
            html += "<th>" + escaped(title.toStdString()) + "</th>";
        for (const auto& [id, count] : found) {
            const EntryId entry{id};
            const Sense sense = m_words.sensesOf(entry);
            html +=
                "</tr>\n<tr><td>" + startOfMark(entry, {}) + escaped(m_job.lexicon->spelling(entry)) + "</mark></td>";
            for (const std::string& cell :
                 {std::to_string(count), m_job.lexicon->categoriesOf(entry), sense.pinyin, adviceOn(entry, sense)})
                html += "<td>" + escaped(cell) + "</td>";
        }
        return html + "</tr>\n</table>\n</details>\n</header>\n";
    }

private:
    /// The entry's replacement, if it has one, and its gloss.
    std::string adviceOn(EntryId entry, const Sense& sense) const {
        const std::string replacement(m_job.lexicon->replacement(entry));
        return replacement.empty() ? sense.gloss : "→ " + replacement + (sense.gloss.empty() ? "" : "; ") + sense.gloss;
    }

    std::string startOfMark(EntryId entry, std::string_view title) const {
        const u32 colour = indexOf(m_categories.of(entry).front()) % colourCount;
        return "<mark class=\"c" + std::to_string(colour) + (title.empty() ? "" : "\" title=\"" + escaped(title)) +
               "\">";
    }

    const Job& m_job;
    Categories m_categories;
    EncodedCellCache m_markStarts;
    EntryTotals m_totals;
    WordCounts m_words;
};

JobOutcome write(const ReportRun& run) {
    HighlightedPage page(run.job);
    run.destination.write(htmlPageStart("HanSift", style));
    JobOutcome report = run.run(WritingPass(run.destination, {}, std::bind_front(&HighlightedPage::encode, &page)));
    run.destination.write(page.summary() + htmlPageEnd(report.unread()));
    return report;
}

} // namespace

Report highlights() {
    return {
        .name = "highlights",
        .command = "match",
        .isImplied =
            [](const ReportOptions& options) {
                return options.format == OutputFormat::Html && !options.context && options.fields.empty();
            },
        .form = Report::Form::Page,
        .write = write,
        .exports = {{QT_TRANSLATE_NOOP("Reports", "Report with highlights…"), QT_TRANSLATE_NOOP("Reports", "report")}}};
}

} // namespace hansift::registered
