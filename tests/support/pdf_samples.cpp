#include "tests/support/pdf_samples.h"

#include "tests/support/packing.h"

namespace hansift::test {
namespace {

QByteArray stream(const QByteArray& keys, const QByteArray& content) {
    return "<<" + keys + "/Length " + QByteArray::number(content.size()) + ">>stream\n" + content + "\nendstream";
}

QByteArray font(const QByteArray& encoding, const QByteArray& ordering) {
    return "<</Type/Font/Subtype/Type0/BaseFont/Song/Encoding/" + encoding +
           "/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/Song/CIDSystemInfo<</Registry(Adobe)/"
           "Ordering(" +
           ordering + ")/Supplement 2>>>>]>>";
}

} // namespace

QByteArray pdfOf(const QByteArrayList& contents, const QByteArray& trailerKeys) {
    QByteArrayList objects{
        "<</Type/Catalog/Pages 2 0 R>>", "",
        stream("/Subtype/Image/Width 1000/Height 1000/ColorSpace/DeviceGray/BitsPerComponent 1", "")};
    QByteArray kids;
    for (const QByteArray& content : contents) {
        objects << stream("", content);
        objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents " + QByteArray::number(objects.size()) +
                       " 0 R/Resources<</Font<</H" + font("GBK-EUC-H", "GB1") + "/V" + font("GBK-EUC-V", "GB1") + "/U" +
                       font("Identity-H", "Identity") + ">>" +
                       (content.contains("/I Do") ? "/XObject<</I 3 0 R>>" : "") + ">>>>";
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + QByteArray::number(contents.size()) + "/Kids[" + kids + "]>>";
    QByteArray file = "%PDF-1.4\n";
    for (int number = 0; const QByteArray& object : objects)
        file += QByteArray::number(++number) + " 0 obj\n" + object + "\nendobj\n";
    return file + "trailer\n<</Root 1 0 R/Size 99" + trailerKeys + ">>\n%%EOF\n";
}

QByteArray shown(const QByteArray& text, int x, int y, const QByteArray& fontName) {
    return "BT/" + fontName + " 10 Tf " + QByteArray::number(x) + ' ' + QByteArray::number(y) + " Td<" +
           encoded(text, "GBK").toHex() + ">Tj ET\n";
}

} // namespace hansift::test
