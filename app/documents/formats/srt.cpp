// Subtitles in SubRip, and in WebVTT, which grew out of it.

#include "app/base/strings.h"
#include "app/documents/formats/cues.h"
#include "app/documents/formats/extractors.h"
#include "app/documents/text_format.h"

namespace hansift::formats {
namespace {

using namespace strings;
using std::chrono::milliseconds;

/// The start and the end that a line such as `00:01.000 --> 00:02.000 line:0` gives.
std::optional<std::pair<milliseconds, milliseconds>> timingOf(std::string_view line) {
    const auto start = contains(line, "-->") ? parseTime(trimmed(takeUntil(line, "-->"))) : std::nullopt;
    if (!start)
        return std::nullopt;
    line = trimmed(line);
    return std::pair(*start, parseTime(takeUntil(line, " ")).value_or(*start));
}

/// Whether `inside`, which stands between < and >, makes a tag. In `x<y and y>0` it does not.
bool isTag(std::string_view inside) {
    const bool isEndTag = takePrefix(inside, "/");
    const std::size_t nameEnd = std::min(inside.find_first_of(" \t./"), inside.size());
    const std::string name = asciiLowercase(inside.substr(0, nameEnd));
    const std::string_view rest = inside.substr(nameEnd);
    if (isAmong(name, "v lang font")) // A voice is followed by its speaker's name.
        return true;
    if (isAmong(name, "b i u s c a p br em strong span div ruby rb rt rp sub sup big small"))
        return isEndTag || trimmed(rest).empty() || rest[0] == '.' || rest.ends_with('/') || contains(rest, "=\"");
    return parseTime(inside).has_value();
}

/// The length of the <i>, <00:01.000> or {\an8} that `line` starts with, or 0.
std::size_t tagLength(std::string_view line) {
    constexpr std::size_t longestTag = 200;
    const bool angled = line[0] == '<';
    if (!angled && !line.starts_with("{\\"))
        return 0;
    const std::size_t end = line.substr(0, longestTag).find(angled ? '>' : '}');
    return end == std::string_view::npos || (angled && !isTag(line.substr(1, end - 1))) ? 0 : end + 1;
}

/// The length of the character reference that `line` starts with, or 0.
std::size_t entityLength(std::string_view line) {
    const std::size_t end = line[0] == '&' ? line.substr(0, 10).find_first_of("; <") : std::string_view::npos;
    return end != std::string_view::npos && line[end] == ';' ? end + 1 : 0;
}

void appendWithoutTags(std::string_view line, TextBuilder& out) {
    for (bool inRubyText = false; !line.empty(); throwIfStopped(out.stopToken())) {
        if (const std::size_t tag = tagLength(line); tag > 0) {
            inRubyText = line.starts_with("<rt") || line.starts_with("<rp") || (inRubyText && !line.starts_with("</r"));
            if (line.starts_with("<br"))
                out.append(" ");
            line.remove_prefix(tag);
            continue;
        }
        const std::size_t entity = entityLength(line);
        const auto* mark = std::find_if(line.data() + 1, line.data() + line.size(),
                                        [](char c) { return c == '<' || c == '{' || c == '&'; });
        const std::string_view piece = entity > 0 ? line.substr(0, entity) : std::string_view(line.data(), mark);
        line.remove_prefix(piece.size());
        if (!inRubyText)
            out.append(entity > 0 ? std::string_view(replaced(htmlText(piece), "\n", {})) : piece, piece);
    }
}

bool looksLikeSrt(std::string_view head) {
    Lines lines(trimmed(head.substr(0, 256)));
    return isNumber(trimmed(lines.next().value_or(""))) && timingOf(lines.next().value_or(""));
}

bool looksLikeVtt(std::string_view head) {
    return head.starts_with("WEBVTT");
}

void extractCues(std::string_view file, TextBuilder& out) {
    const bool isVtt = looksLikeVtt(file);
    CueTracker cues(out);
    bool isSpoken = !isVtt;
    bool followsBlank = true;
    Lines lines(file);
    for (auto line = lines.next(), next = lines.next(); line; line = std::exchange(next, lines.next())) {
        const std::string_view content = trimmed(*line);
        // WebVTT has a header, notes, styles and names between its cues. Any other text is spoken, even after a blank.
        const bool startsVttBlock = isVtt && followsBlank;
        const bool namesCue = (isNumber(content) || startsVttBlock) && timingOf(next.value_or(""));
        if (const auto timing = timingOf(content)) {
            cues.startCue(timing->first, timing->second);
            isSpoken = true;
        } else if (startsVttBlock && isAmong(content.substr(0, content.find_first_of(" \t")), "NOTE STYLE REGION")) {
            isSpoken = false;
        } else if (isSpoken && !namesCue) {
            appendWithoutTags(*line, out);
        }
        cues.endLine(trimmed(next.value_or("")).empty());
        followsBlank = content.empty();
    }
    cues.removeRepeats();
}

} // namespace

} // namespace hansift::formats

namespace hansift::registered {

TextFormat srt() {
    using namespace formats;
    return {.name = "srt",
            .extensions = "srt",
            .placesBy = AnchorKind::Time,
            .recognizesHead = looksLikeSrt,
            .extractCharacters = extractCues};
}

TextFormat vtt() {
    using namespace formats;
    return {.name = "vtt",
            .extensions = "vtt",
            .placesBy = AnchorKind::Time,
            .recognizesHead = looksLikeVtt,
            .extractCharacters = extractCues};
}

} // namespace hansift::registered
