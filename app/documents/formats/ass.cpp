// Subtitles in SubStation Alpha and Advanced SubStation Alpha.

#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/documents/formats/cues.h"
#include "app/documents/text_format.h"

namespace hansift::formats {
namespace {

using namespace strings;

/// The line breaks \N and \n, and the hard space \h, each become a space.
void appendSpoken(std::string_view spoken, TextBuilder& out) {
    while (!spoken.empty()) {
        const bool isSpace = takePrefix(spoken, "\\N") || takePrefix(spoken, "\\n") || takePrefix(spoken, "\\h");
        const std::string_view piece = spoken.substr(0, isSpace ? 0 : spoken.find('\\', 1));
        out.append(isSpace ? " " : piece, piece);
        spoken.remove_prefix(piece.size());
    }
}

/// Leaves out {overrides} and the drawings that they switch on.
void appendDialogue(std::string_view dialogue, TextBuilder& out) {
    for (bool drawing = false; !dialogue.empty();) {
        const std::size_t open = dialogue.find('{');
        const std::size_t close = dialogue.find('}', open);
        if (!drawing)
            appendSpoken(dialogue.substr(0, close == std::string_view::npos ? dialogue.size() : open), out);
        if (close == std::string_view::npos)
            return;
        for (std::string_view overrides = dialogue.substr(open, close - open); !overrides.empty();)
            if (const std::string_view tag = takeUntil(overrides, "\\");
                tag.starts_with('p') && isNumber(tag.substr(1)))
                drawing = tag != "p0";
        dialogue.remove_prefix(close + 1);
    }
}

/// Which fields of an event are its times and its text. The text is last, and may hold commas.
struct EventFields {
    std::size_t start = 1;
    std::size_t end = 2;
    std::size_t text = 9;

    void declare(std::string_view names) {
        for (std::size_t index = 0; !names.empty(); ++index) {
            const std::string name = asciiLowercase(trimmed(takeUntil(names, ",")));
            start = name == "start" ? index : start;
            end = name == "end" ? index : end;
            text = index;
        }
    }
};

void appendEvent(std::string_view event, const EventFields& fields, CueTracker& cues, TextBuilder& out) {
    std::optional<std::chrono::milliseconds> start;
    std::optional<std::chrono::milliseconds> end;
    for (std::size_t index = 0; index < fields.text && !event.empty(); ++index)
        if (const std::string_view field = takeUntil(event, ","); index == fields.start || index == fields.end)
            (index == fields.start ? start : end) = parseTime(trimmed(field));
    if (start)
        cues.startCue(*start, end.value_or(*start));
    appendDialogue(event, out);
}

bool looksLikeAss(std::string_view head) {
    return head.starts_with("[Script Info]");
}

void extractAss(std::string_view file, TextBuilder& out) {
    CueTracker cues(out);
    EventFields fields;
    bool hasEvents = false;
    for (Lines lines(file); const auto line = lines.next(); cues.endLine()) {
        std::string_view rest = *line;
        const std::string kind = asciiLowercase(trimmed(takeUntil(rest, ":")));
        hasEvents = hasEvents || kind == "[events]" || kind == "dialogue";
        if (kind == "format" && contains(asciiLowercase(rest), "text")) // Styles have a format too.
            fields.declare(rest);
        else if (kind == "dialogue")
            appendEvent(rest, fields, cues, out);
    }
    if (!hasEvents)
        throw damaged(Files::tr("it has no subtitles"));
    cues.removeRepeats();
}

} // namespace

} // namespace hansift::formats

namespace hansift::registered {

TextFormat ass() {
    using namespace formats;
    return {.name = "ass",
            .extensions = "ass ssa",
            .placesBy = AnchorKind::Time,
            .recognizesHead = looksLikeAss,
            .extractCharacters = extractAss};
}

} // namespace hansift::registered
