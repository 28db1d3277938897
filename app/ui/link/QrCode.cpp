#include "ui/link/QrCode.h"

#include <QJSEngine>
#include <QLoggingCategory>
#include <QResource>

using namespace Qt::StringLiterals;

namespace viewfit {

QImage qrCodeOf(const QByteArray &text)
{
    constexpr int Margin = 4;
    constexpr int SmallestThatFits = 0;
    // The library is qrcode-generator, which is JavaScript.
    // Qt would warn of each function that it calls above its definition.
    QLoggingCategory::setFilterRules(u"qt.qml.usedbeforedeclared=false"_s);
    QJSEngine engine;
    engine.evaluate(QString::fromUtf8(QResource(u":/viewfit/qrcode.js"_s).uncompressedData()));
    QLoggingCategory::setFilterRules({});
    const QJSValue code = engine.globalObject().property(u"qrcode"_s).call({SmallestThatFits, u"L"_s});
    const auto call = [&](const QString &method, const QJSValueList &arguments = {}) {
        return code.property(method).callWithInstance(code, arguments);
    };
    call(u"addData"_s, {QString::fromLatin1(text)});
    if (!call(u"make"_s).isUndefined())
        return {};

    const int side = call(u"getModuleCount"_s).toInt();
    QImage picture(side + 2 * Margin, side + 2 * Margin, QImage::Format_RGB32);
    picture.fill(Qt::white);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            if (call(u"isDark"_s, {row, column}).toBool())
                picture.setPixelColor(Margin + column, Margin + row, Qt::black);
        }
    }
    return picture;
}

} // namespace viewfit
