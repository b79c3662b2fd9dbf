#include "app/text/formats/documents.h"
#include "app/text/strings.h"

#include <charconv>

namespace hansift::formats {
namespace {

using namespace strings;
using std::chrono::milliseconds;

/// 01:02:03,456, with a comma or a full stop, and perhaps without hours or with fewer decimals.
std::optional<milliseconds> parseTime(std::string_view text) {
    const std::size_t point = std::min(text.find_first_of(",."), text.size());
    std::string_view clock = text.substr(0, point);
    const std::string thousandths = (std::string(text.substr(std::min(point + 1, text.size()))) + "000").substr(0, 3);
    if (!contains(clock, ":") || clock.size() > 12 || !isNumber(thousandths))
        return std::nullopt;
    milliseconds time{};
    while (!clock.empty()) {
        const std::string_view field = takeUntil(clock, ":");
        u32 value = 0;
        if (!isNumber(field) || std::from_chars(field.data(), field.data() + field.size(), value).ec != std::errc())
            return std::nullopt;
        time = time * 60 + std::chrono::seconds(value);
    }
    return time + milliseconds(std::stoi(thousandths));
}

std::optional<milliseconds> cueStart(std::string_view line) {
    return contains(line, "-->") ? parseTime(trimmed(takeUntil(line, "-->"))) : std::nullopt;
}

/// The length of the <i>, <00:01.000> or {\an8} that `line` starts with, or 0.
std::size_t tagLength(std::string_view line) {
    constexpr std::size_t longestTag = 200;
    const bool angled = line.size() > 2 && line[0] == '<' && isAscii(line[1]) && !isBlank(line[1]);
    if (!angled && !line.starts_with("{\\"))
        return 0;
    const std::size_t end = line.substr(0, longestTag).find(angled ? '>' : '}');
    return end == std::string_view::npos || (isDigit(line[1]) && !parseTime(line.substr(1, end - 1))) ? 0 : end + 1;
}

/// The length of the character reference that `line` starts with, or 0.
std::size_t entityLength(std::string_view line) {
    const std::size_t end = line[0] == '&' ? line.substr(0, 10).find_first_of("; <") : std::string_view::npos;
    return end != std::string_view::npos && line[end] == ';' ? end + 1 : 0;
}

void appendWithoutTags(std::string& text, std::string_view line) {
    for (bool inRuby = false; !line.empty();) {
        if (const std::size_t tag = tagLength(line); tag > 0) {
            inRuby = line.starts_with("<rt") || (inRuby && !line.starts_with("</r"));
            line.remove_prefix(tag);
            continue;
        }
        const std::string_view piece = line.substr(0, std::max<std::size_t>(entityLength(line), 1));
        line.remove_prefix(piece.size());
        if (!inRuby)
            text += piece.size() == 1 ? std::string(piece) : replaced(htmlText(piece), "\n", {});
    }
}

/// Leaves out {overrides} and the drawings that they switch on. A line break in a cue becomes a space.
void appendDialogue(std::string& text, std::string_view dialogue) {
    for (bool drawing = false; !dialogue.empty();) {
        const std::size_t open = dialogue.find('{');
        const std::size_t close = dialogue.find('}', open);
        const std::size_t spoken = close == std::string_view::npos ? dialogue.size() : open;
        if (!drawing)
            text += replaced(replaced(replaced(dialogue.substr(0, spoken), "\\N", " "), "\\n", " "), "\\h", " ");
        if (close == std::string_view::npos)
            return;
        for (std::string_view overrides = dialogue.substr(open, close - open); !overrides.empty();)
            if (const std::string_view tag = takeUntil(overrides, "\\");
                tag.starts_with('p') && isNumber(tag.substr(1)))
                drawing = tag != "p0";
        dialogue.remove_prefix(close + 1);
    }
}

/// Where an event has its start time and its text, which is last and may hold commas.
struct EventFields {
    std::size_t start = 1;
    std::size_t text = 9;

    void declare(std::string_view names) {
        for (std::size_t index = 0; !names.empty(); ++index) {
            const std::string name = asciiLowercase(trimmed(takeUntil(names, ",")));
            start = name == "start" ? index : start;
            text = index;
        }
    }
};

} // namespace

bool looksLikeSrt(std::string_view head) {
    Lines lines(trimmed(head.substr(0, 256)));
    return isNumber(trimmed(lines.next().value_or(""))) && cueStart(lines.next().value_or(""));
}

Subtitles srtText(std::string_view file) {
    const bool webVtt = file.starts_with("WEBVTT");
    Subtitles subtitles;
    bool inCue = !webVtt;
    for (Lines lines(file); const auto line = lines.next(); subtitles.text += '\n') {
        const std::string_view content = trimmed(*line);
        const bool numbersCue = isNumber(content) && cueStart(Lines(lines.rest()).next().value_or(""));
        if (const std::optional<milliseconds> start = cueStart(content)) {
            subtitles.cues.push_back({lines.number(), *start});
            inCue = true;
        } else if (inCue && !numbersCue) {
            appendWithoutTags(subtitles.text, *line);
        }
        // WebVTT has notes and styles between its cues. In SubRip, text after a blank line is still text.
        inCue = inCue && !(webVtt && content.empty());
    }
    return subtitles;
}

Subtitles assText(std::string_view file) {
    Subtitles subtitles;
    EventFields fields;
    for (Lines lines(file); const auto line = lines.next(); subtitles.text += '\n') {
        std::string_view rest = *line;
        const std::string kind = asciiLowercase(trimmed(takeUntil(rest, ":")));
        if (kind == "format" && contains(asciiLowercase(rest), "text")) // Styles have a format too.
            fields.declare(rest);
        if (kind != "dialogue")
            continue;
        for (std::size_t index = 0; index < fields.text && !rest.empty(); ++index) {
            const std::string_view field = takeUntil(rest, ",");
            if (const auto start = index == fields.start ? parseTime(trimmed(field)) : std::nullopt)
                subtitles.cues.push_back({lines.number(), *start});
        }
        appendDialogue(subtitles.text, rest);
    }
    return subtitles;
}

} // namespace hansift::formats
