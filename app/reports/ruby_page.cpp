#include "app/reports/ruby_page.h"

#include "app/output/escapes.h"

#include <QFileInfo>

namespace hansift {
namespace {

constexpr std::string_view style = R"(@page { margin: 18mm }
h2 { font-size: 1.1em; margin: 2em 0 .5em; break-after: avoid }
p { font: 18pt/2.4 KaiTi, "Kaiti SC", "Noto Serif CJK SC", serif; white-space: pre-wrap; overflow-wrap: anywhere;
    text-align: justify; margin: 0 }
ruby { ruby-align: center; margin: 0 .12em }
rt { font: 50% "Segoe UI", Arial, sans-serif; padding: 0 .15em }
@media print { body { margin: 0; max-width: none; color: #000 } }
)";

std::string titleOf(const Job& job) {
    return job.texts.size() == 1 ? QFileInfo(job.texts[0].path).fileName().toStdString() : "HanSift";
}

} // namespace

RubyPage::RubyPage(const Job& job, const PinyinOptions& options, Scope scope, Destination& destination)
    : m_job(job), m_pronouncer(job.lexicon, job.mode, options), m_scope(scope), m_destination(destination) {
    destination.write(htmlPageStart(titleOf(job), style));
}

std::vector<ReadCharacter> RubyPage::annotated(const Passage& passage) const {
    std::vector<ReadCharacter> characters = m_pronouncer.read(passage);
    if (m_scope == Scope::UnknownWords)
        for (const Span& match : passage.matches)
            if (m_job.lexicon->isKnown(match.entry))
                for (ReadCharacter& character : charactersIn(std::span(characters), match.start, match.end()))
                    character.sound = Sound::None;
    std::erase_if(characters, [](const ReadCharacter& character) { return character.sound == Sound::None; });
    return characters;
}

void RubyPage::encode(const Passage& passage, PendingOutput& pending) const {
    std::string& html = pending.bytes();
    const Escapes& escapes = Escapes::html();
    if (passage.isFirst() && m_job.texts.size() > 1) {
        escapes.append(m_job.texts[indexOf(passage.text)].path.toStdString(), html += "<h2>");
        html += "</h2>\n";
    }
    if (passage.isFirst())
        html += "<p>";
    u32 written = 0;
    bool isInRuby = false;
    for (const ReadCharacter& character : annotated(passage)) {
        if (!isInRuby || character.startsWord || character.start != written) {
            escapes.append(passage.content.substr(written, character.start - written),
                           html += isInRuby ? "</ruby>" : "");
            html += "<ruby>";
        }
        html.append(passage.content.substr(character.start, character.length)).append("<rt>");
        escapes.append(m_pronouncer.spell(character.sound), html);
        html += "</rt>";
        isInRuby = true;
        written = character.end();
    }
    escapes.append(passage.content.substr(written), html += isInRuby ? "</ruby>" : "");
    if (passage.isLast)
        html += "</p>\n";
}

void RubyPage::finish(const QStringList& unread) {
    m_destination.write(htmlPageEnd(unread));
}

} // namespace hansift
