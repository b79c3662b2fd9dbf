#include "app/lexicon/grid/column_names.h"

#include "app/base/strings.h"
#include "app/lexicon/grid/cell_kinds.h"
#include "app/syllables/syllables.h"

#include <array>
#include <unordered_set>

namespace hansift::formats {
namespace {

using namespace strings;

struct Names {
    ColumnRole column;
    std::string_view whole;
    std::string_view parts; ///< These give the role to any short header that holds them.
};

constexpr std::string_view scriptParts = "simplified traditional 简体 簡體 繁体 繁體";
constexpr std::string_view scriptNames = "simp trad 简 簡 繁";

/// The first that fits wins, so that "Example pinyin" is ignored and "Word frequency" is a frequency.
constexpr std::array<Names, 8> knownNames{{
    {ColumnRole::Ignored,
     "# no nr n° num number id uid guid index idx row order pos partofspeech wordclass date source url 序 行号 行號 "
     "排序 日期 来源 來源 词义数 詞義數",
     "rank example sentence audio sound zhuyin bopomofo jyutping stroke radical variant 例句 序号 序號 编号 編號 排名 "
     "词性 詞性 词类 詞類 "
     "笔画 筆畫 部首 辅助 輔助"},
    {ColumnRole::Pinyin, "py pron reading pronunciation romanization 注音 发音 發音", "pinyin pīnyīn 拼音 读音 讀音"},
    {ColumnRole::Frequency, "count wcount chrcount occurrence df tf 数量 數量 计数 計數",
     "freq 词频 詞頻 字频 字頻 频率 頻率 频次 頻次 频数 頻數 次数 次數"},
    {ColumnRole::Weight, "weight strength intensity sentiment polarity 权重 權重 权值 權值 分数 分數",
     "score valence 强度 強度 分值 得分 情感值 极性 極性"},
    {ColumnRole::Category,
     "hsk tocfl tag type class group topic theme domain dimension label deck lesson unit chapter grade band list "
     "severity emotion 类 類 级 級 课 課 单元 單元 分组 分組",
     "categor level 类别 類別 分类 分類 类型 類型 等级 等級 级别 級別 标签 標籤 主题 主題 领域 領域 维度 維度"},
    {ColumnRole::Replacement, "correct right preferred use useinstead 改为 改為 应为 應為",
     "replace suggest correction correctword correctform 替换 替換 替代 建议 建議 推荐 推薦 正确 正確 规范写 規範寫 "
     "规范词 規範詞 规范用 規範用"},
    {ColumnRole::Gloss, "def defn en back note comment remark description reason why 英文 英语 英語 意思 背面",
     "gloss definition meaning english translation explanation 释义 釋義 解释 解釋 含义 含義 意义 意義 定义 定義 词义 "
     "詞義 翻译 翻譯 译文 譯文 说明 說明 备注 備註 注释 註釋 原因 理由"},
    {ColumnRole::Word,
     "word term entry headword keyword key hanzi chinese chineseword mandarin character char phrase vocab vocabulary "
     "expression token text front name zh banned bannedword bannedterm avoid wrong incorrect 词 詞 字 词语 詞語 词汇 "
     "詞彙 詞匯 单词 單詞 單字 生词 生詞 词条 詞條 词形 詞形 词组 詞組 字词 字詞 汉字 漢字 中文 汉语 漢語 术语 術語 "
     "关键词 "
     "關鍵詞 关键字 關鍵字 敏感词 敏感詞 禁用词 禁用詞 违禁词 違禁詞 禁词 禁詞 原词 原詞 原文 用语 用語 短语 短語 成语 "
     "成語 "
     "名称 名稱 正面 错误写法 錯誤寫法 错词 錯詞 错误词 錯誤詞 情感词 情感詞",
     {}},
}};

/// In lower case, without spaces, marks and what is in brackets.
std::string keyOf(std::string_view header) {
    constexpr std::size_t longestName = 32;
    if (header.size() > 2 * longestName)
        return {};
    std::string key = asciiLowercase(header);
    if (key != "#")
        std::erase_if(key, [](char c) { return contains(" \r\n_-.:*#", {&c, 1}); });
    key.resize(std::min({key.size(), key.find('('), key.find("（"), key.find("："), key.find('/')}));
    return key.size() > longestName ? std::string() : key;
}

bool holdsAny(std::string_view key, std::string_view parts) {
    while (!parts.empty())
        if (contains(key, takeUntil(parts, " ")))
            return true;
    return false;
}

} // namespace

bool namesScript(std::string_view header) {
    const std::string key = keyOf(header);
    return isAmong(key, scriptNames) || holdsAny(key, scriptParts);
}

std::optional<ColumnRole> columnNamed(std::string_view header) {
    const std::string key = keyOf(header);
    if (contains(key, "不规范") || contains(key, "不規範") || key.starts_with("incorrect"))
        return ColumnRole::Word;
    if (std::ranges::any_of(std::array{"No", "No.", "ID", "Id", "_id", "_no", " id"},
                            [=](const char* end) { return header.ends_with(end); }))
        return ColumnRole::Ignored;
    const std::string_view singular = std::string_view(key).substr(0, key.size() - (key.ends_with('s') ? 1 : 0));
    for (const Names& names : knownNames)
        if (isAmong(key, names.whole) || isAmong(singular, names.whole) || holdsAny(key, names.parts))
            return names.column;
    const std::string lower = asciiLowercase(header);
    const bool namesKindOfWords =
        !key.empty() && (lower.ends_with(" word") || lower.ends_with("_word") || key.ends_with("words"));
    return namesScript(header) || namesKindOfWords ? std::optional(ColumnRole::Word) : std::nullopt;
}

bool namesWords(std::string_view header) {
    static const std::vector<std::string_view> list = splitAtSpaces(knownNames.back().whole);
    static const std::unordered_set<std::string_view> names(list.begin(), list.end());
    constexpr std::size_t longestName = 15;
    if (header.empty() || header.size() > longestName || isDigit(header[0]))
        return false;
    const std::string key = asciiLowercase(header);
    return names.contains(key) || (isLower(key[0]) && isAmong(key, "words terms keywords simplified traditional"));
}

bool isHeader(std::span<const std::string_view> cells) {
    std::size_t filled = 0;
    std::size_t chinese = 0;
    std::size_t values = 0;
    std::vector<ColumnRole> named;
    for (const std::string_view cell : cells) {
        filled += cell.empty() ? 0 : 1;
        chinese += hasHan(cell) ? 1 : 0;
        if (const std::optional<ColumnRole> column = columnNamed(cell))
            named.push_back(*column);
        else if (isNumeric(cell) || isPinyinWithTones(cell))
            ++values;
    }
    const bool isTranslation = named.size() == 2 && named[0] == named[1] && chinese == 1;
    if (isTranslation || (values > 0 && named.size() < 3))
        return false;
    const bool namesWord = std::ranges::find(named, ColumnRole::Word) != named.end();
    return namesWord ? named.size() * 4 >= filled : named.size() >= 2 && named.size() * 2 >= filled;
}

std::optional<std::vector<ColumnRole>> columnsOfExport(std::span<const std::string_view> header) {
    std::vector<ColumnRole> columns;
    for (const std::string_view field : header) {
        if (isAmong(field, "entry frequency count pinyin gloss category weight replacement"))
            columns.push_back(columnNamed(field).value_or(ColumnRole::Ignored));
        else if (isAmong(field,
                         "file line column start end text dict_line left right via time sentence record page negated"))
            columns.push_back(ColumnRole::Ignored);
        else
            return std::nullopt;
    }
    // People write tables of entries too, but seldom with these.
    const bool isOurs =
        std::ranges::any_of(header, [](std::string_view field) { return isAmong(field, "count line"); });
    return isOurs && std::ranges::count(columns, ColumnRole::Word) == 1 ? std::optional(columns) : std::nullopt;
}

} // namespace hansift::formats
