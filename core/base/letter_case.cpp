// The C library knows the case of letters only in a locale that may not be installed, and names must not depend on
// that.
#include "base/letter_case.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "base/wide_text.hpp"

namespace fb {
namespace {

/// Capitals that follow each other, as their small letters do somewhere else.
struct CapitalRun {
  char32_t first, last, firstSmall;
};

constexpr auto capitalRuns = std::to_array<CapitalRun>({
    {U'A', U'Z', U'a'},       {U'À', U'Ö', U'à'},       {U'Ø', U'Þ', U'ø'},        // Latin
    {U'Α', U'Ρ', U'α'},       {U'Σ', U'Ϋ', U'σ'},       {U'Έ', U'Ί', U'έ'},        // Greek
    {0x1FBA, 0x1FBB, 0x1F70}, {0x1FC8, 0x1FCB, 0x1F72}, {0x1FDA, 0x1FDB, 0x1F76},  // Its old accents
    {0x1FEA, 0x1FEB, 0x1F7A}, {0x1FF8, 0x1FF9, 0x1F78}, {0x1FFA, 0x1FFB, 0x1F7C},  // Likewise
    {U'Ѐ', U'Џ', U'ѐ'},       {U'А', U'Я', U'а'},       {U'Ա', U'Ֆ', U'ա'},        // Cyrillic, Armenian
    {0x10A0, 0x10CD, 0x2D00}, {0x1C90, 0x1CBF, 0x10D0},                            // Georgian
    {0x13A0, 0x13EF, 0xAB70}, {0x13F0, 0x13F5, 0x13F8}, {0x2C00, 0x2C2F, 0x2C30},  // Cherokee, Glagolitic
    {U'Ⅰ', U'Ⅿ', U'ⅰ'},       {U'Ⓐ', U'Ⓩ', U'ⓐ'},       {U'Ａ', U'Ｚ', U'ａ'},     // Numerals, circled, wide
    {0x2126, 0x2126, U'ω'},   {0x212A, 0x212A, U'k'},   {0x212B, 0x212B, U'å'},    // Ohm, kelvin, ångström
});

/// The first and last capital of each stretch in which a capital is followed by its small letter.
constexpr std::u32string_view alternatingRuns =
    U"ĀĮĲĶĹŇŊŶŹŽƂƄƇƇƋƋƑƑƘƘƠƤƧƧƬƬƯƯƳƵƸƸƼƼǍǛǞǮǴǴǸȞȢȲȻȻɁɁɆɎḀẔẠỾⱠⱠⱧⱫⱲⱲⱵⱵↃↃ"  // Latin
    U"ꜢꜮꜲꝮꝹꝻꝾꞆꞋꞋꞐꞒꞖꞨꞴꟂꟇꟉꟐꟐꟖꟘꟵꟵ"                                          // Rarer Latin
    U"ͰͲͶͶϘϮϷϷϺϺⲀⳢⳫⳭⳲⳲѠҀҊҾӁӍӐԮꙀꙬꚀꚚ";                                     // Greek, Coptic, Cyrillic

/// Each of the other capitals, and then its small letter. Some small letters have a second form, which is here too.
constexpr std::u32string_view letterPairs =
    U"ŸÿẞßſsƁɓƆɔƉɖƊɗƎǝƏəƐɛƓɠƔɣƖɩƗɨƜɯƝɲƟɵƦʀƩʃƮʈƱʊƲʋƷʒǄǆǅǆǇǉǈǉǊǌǋǌǱǳǲǳǶƕǷƿȠƞȺⱥȽƚȾⱦɃƀɄʉɅʌⱢɫⱣᵽⱤɽⱭɑⱮɱⱯɐⱰɒⱾȿⱿɀ"
    U"ꝽᵹꞍɥꞪɦꞫɜꞬɡꞭɬꞮɪꞰʞꞱʇꞲʝꞳꭓꟄꞔꟅʂꟆᶎℲⅎӀӏΆάΌόΎύΏώςσµμͿϳϏϗϴθϹϲϽͻϾͼϿͽᾸᾰᾹᾱᾼᾳῌῃῘῐῙῑῨῠῩῡῬῥῼῳ";

/// Greek letters with a breathing come in rows of eight small ones and eight capitals.
bool isCapitalWithBreathing(char32_t letter) {
  const bool isInRows = (letter >= 0x1F00 && letter <= 0x1F6F) || (letter >= 0x1F80 && letter <= 0x1FAF);
  return isInRows && letter % 16 >= 8;
}

char32_t foldedLetter(char32_t letter) {
  for (const auto [first, last, firstSmall] : capitalRuns) {
    if (letter >= first && letter <= last) return firstSmall + (letter - first);
  }
  for (std::size_t i = 0; i < alternatingRuns.size(); i += 2) {
    const char32_t first = alternatingRuns[i], last = alternatingRuns[i + 1];
    if (letter >= first && letter <= last && (letter - first) % 2 == 0) return letter + 1;
  }
  for (std::size_t i = 0; i < letterPairs.size(); i += 2) {
    if (letter == letterPairs[i]) return letterPairs[i + 1];
  }
  return isCapitalWithBreathing(letter) ? letter - 8 : letter;
}

}  // namespace

std::string foldedCase(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return lowerAscii(text);
  std::wstring wide = wideText(text);
  for (wchar_t& letter : wide) letter = static_cast<wchar_t>(foldedLetter(static_cast<char32_t>(letter)));
  return utf8Text(wide);
}

}  // namespace fb
