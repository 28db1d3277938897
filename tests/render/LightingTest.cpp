#include "import/FreeImageFile.h"
#include "support/Ktx2Writer.h"
#include "support/Levels.h"
#include "support/Pictures.h"
#include "support/VirtualDisplay.h"

#include <QTemporaryDir>
#include <avif/avif.h>
#include <numbers>

using namespace viewfit;
using namespace viewfit::test;

namespace {

constexpr int LitSide = 80;
constexpr double Pi = std::numbers::pi;

/// Returns where on the wall a pixel's centre lies.
QVector3D pointAt(QPoint pixel)
{
    return {4 * (static_cast<float>(pixel.x()) + 0.5F) / LitSide - 2,
            2 - 4 * (static_cast<float>(pixel.y()) + 0.5F) / LitSide, 0};
}

int encodedLight(double light)
{
    return qRound(
        255 * (light < 0.0031308 ? 12.92 * light : 1.055 * std::pow(std::min(light, 1.0), 1 / 2.4) - 0.055));
}

/// Returns by how many steps of 255 the picture's green is furthest from the light that each point should
/// send.
int worstError(const QImage &picture, const std::function<double(QVector3D)> &lightAt)
{
    int worst = 0;
    for (int i = 0; i < LitSide * LitSide; ++i) {
        const QPoint pixel(i % LitSide, i / LitSide);
        worst =
            std::max(worst, std::abs(qGreen(picture.pixel(pixel)) - encodedLight(lightAt(pointAt(pixel)))));
    }
    return worst;
}

/// Returns what the white wall sends back of a point light, as KHR_lights_punctual has it.
double fromPointLight(QVector3D point, QVector3D light, double candela, double range)
{
    const double distance = point.distanceToPoint(light);
    const double window = range > 0 ? std::max(1 - std::pow(distance / range, 4), 0.0) : 1;
    return candela * window * window * light.z() / std::pow(distance, 3) / Pi;
}

/// The white wall sends back `light` of it.
GltfWriter sunlit(double light, const QByteArray &color = "[1, 1, 1]")
{
    GltfWriter gltf = wall();
    return addLight(gltf, R"({"type": "directional", "color": )" + color + R"(, "intensity": )"
                              + QByteArray::number(light * Pi) + '}');
}

QByteArray avifOf(QRgb color)
{
    QImage image = plainImage(color, {16, 16});
    const std::unique_ptr<avifImage, decltype(&avifImageDestroy)> planes(
        avifImageCreate(16, 16, 8, AVIF_PIXEL_FORMAT_YUV444), avifImageDestroy);
    avifRGBImage rgb;
    avifRGBImageSetDefaults(&rgb, planes.get());
    rgb.pixels = image.bits();
    rgb.rowBytes = 64;
    const std::unique_ptr<avifEncoder, decltype(&avifEncoderDestroy)> encoder(avifEncoderCreate(),
                                                                              avifEncoderDestroy);
    encoder->quality = AVIF_QUALITY_LOSSLESS;
    avifRWData data = AVIF_DATA_EMPTY;
    const auto release = qScopeGuard([&] { avifRWDataFree(&data); });
    if (avifImageRGBToYUV(planes.get(), &rgb) != AVIF_RESULT_OK
        || avifEncoderWrite(encoder.get(), planes.get(), &data) != AVIF_RESULT_OK)
        qFatal("libavif cannot encode");
    return {reinterpret_cast<const char *>(data.data), static_cast<qsizetype>(data.size)};
}

} // namespace

/// Holds a scene's own lights, look and materials to the numbers of their specifications.
class LightingTest : public QObject
{
    Q_OBJECT

public:
    explicit LightingTest(const Graphics &graphics)
        : m_studio(graphics, std::make_shared<const Scene>(emptyScene()))
    {
    }

private:
    Studio m_studio;
    QTemporaryDir m_folder;
    Drawn m_drawn;

    std::string saved(const QString &name, const QByteArray &bytes) const
    {
        return writeFile(m_folder.filePath(name), bytes).toStdString();
    }

    QImage shoot(const GltfWriter &gltf, SceneDescription look = {.toneMapping = ToneMapping::None})
    {
        look.model = saved("level.gltf", gltf.text());
        const Still still = m_studio.host.drawStill(
            {openScene(look), {}, {.canvas = {LitSide, LitSide, 1}, .pins = {.samples = 1}}});
        m_drawn = still.drawn;
        return still.picture;
    }

    QImage shootUnder(const GltfWriter &gltf, const QByteArray &environment, double intensity = 1)
    {
        return shoot(gltf, {.environment = saved("sky.hdr", environment),
                            .environmentIntensity = intensity,
                            .toneMapping = ToneMapping::None});
    }

    static QRgb middleOf(const QImage &picture) { return picture.pixel(LitSide / 2, LitSide / 2); }

private slots:
    void init() { QTest::failOnWarning(); }

    void theSunIsInLuxAndCastsTheShadow()
    {
        QCOMPARE_LE(worstError(shoot(sunlit(0.5)), [](QVector3D) { return 0.5; }), 1);

        GltfWriter gltf = wall();
        addLight(gltf, R"({"type": "directional", "intensity": 3})", {},
                 QQuaternion::fromAxisAndAngle(0, 1, 0, 45));
        addNode(gltf, R"({"mesh": 0, "translation": [1, 0, 1], "scale": [0.2, 0.2, 0.2]})");
        const QImage picture = shoot(gltf);
        QCOMPARE(middleOf(picture), 0xFF000000);
        QCOMPARE_LE(std::abs(qGreen(picture.pixel(10, 10)) - encodedLight(3 * std::sqrt(0.5) / Pi)), 1);
    }

    void aPointLightFallsOffWithTheSquareAndEndsAtItsRange()
    {
        for (const double range : {0.0, 2.0}) {
            GltfWriter gltf = wall();
            addLight(gltf, R"({"type": "point", "intensity": 2, "range": )" + QByteArray::number(range) + '}',
                     {0.5F, -1, 1});
            QCOMPARE_LE(
                worstError(shoot(gltf),
                           [&](QVector3D point) { return fromPointLight(point, {0.5F, -1, 1}, 2, range); }),
                1);
            QCOMPARE(m_drawn.shadowWindow.pixels(), 0);
        }
    }

    void aSpotFadesBetweenItsCones()
    {
        GltfWriter gltf = wall();
        addLight(
            gltf,
            R"({"type": "spot", "intensity": 8, "spot": {"innerConeAngle": 0.3, "outerConeAngle": 0.7}})",
            {0, 0, 2});
        const auto expected = [](QVector3D point) {
            const double cosine = 2 / point.distanceToPoint({0, 0, 2});
            const double inside =
                std::clamp((cosine - std::cos(0.7)) / (std::cos(0.3) - std::cos(0.7)), 0.0, 1.0);
            return inside * inside * (3 - 2 * inside) * fromPointLight(point, {0, 0, 2}, 8, 0);
        };
        QCOMPARE_LE(worstError(shoot(gltf), expected), 1);
    }

    void lightsAddUp_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("the most without a grid") << int(Environment::FewLights);
        QTest::newRow("the fewest with a grid") << int(Environment::FewLights + 1);
        QTest::newRow("several words in a cell") << 100;
    }

    void lightsAddUp()
    {
        QFETCH(const int, count);
        GltfWriter gltf = wall();
        std::vector<QVector3D> places;
        for (int i = 0; i < count; ++i) {
            const auto [row, column] = std::div(i, 10);
            places.push_back(QVector3D(float(column) - 4.5F, float(row) - 4.5F, 1) * 0.4F);
            addLight(gltf, R"({"type": "point", "intensity": 0.1, "range": 0.9})", places.back());
        }
        const auto expected = [&](QVector3D point) {
            return std::transform_reduce(
                places.begin(), places.end(), 0.0, std::plus(),
                [&](QVector3D place) { return fromPointLight(point, place, 0.1, 0.9); });
        };
        QCOMPARE_LE(worstError(shoot(gltf), expected), 1);
    }

    void eachToneMappingGivesWhatThreeJsShows_data()
    {
        QTest::addColumn<ToneMapping>("toneMapping");
        QTest::addColumn<QRgb>("dim");
        QTest::addColumn<QRgb>("bright");
        QTest::newRow("neutral") << ToneMapping::Neutral << 0xFF845B0D << 0xFFFCCB93;
        QTest::newRow("aces") << ToneMapping::Aces << 0xFF956624 << 0xFFFAEEC5;
        QTest::newRow("agx") << ToneMapping::Agx << 0xFF916D3C << 0xFFEDD7B3;
        QTest::newRow("none") << ToneMapping::None << 0xFF89632C << 0xFFFFFF95;
    }

    void eachToneMappingGivesWhatThreeJsShows()
    {
        QFETCH(const ToneMapping, toneMapping);
        QFETCH(const QRgb, dim);
        QFETCH(const QRgb, bright);
        const GltfWriter gltf = sunlit(1, "[1, 0.5, 0.1]");
        QCOMPARE_LE(difference(middleOf(shoot(gltf, {.toneMapping = toneMapping, .exposure = 0.25})), dim),
                    1);
        QCOMPARE_LE(difference(middleOf(shoot(gltf, {.toneMapping = toneMapping, .exposure = 3})), bright),
                    1);
    }

    void theBackgroundIsShownExactly()
    {
        GltfWriter gltf = sunlit(1);
        gltf.set("nodes/0/scale", "[0.5, 0.5, 0.5]");
        QCOMPARE(shoot(gltf).pixel(0, 0), 0xFF000000);
        QCOMPARE(shoot(gltf, {.background = "#10121a", .toneMapping = ToneMapping::Aces, .exposure = 4})
                     .pixel(0, 0),
                 0xFF10121A);
        const std::string sky =
            saved("sky.hdr", panorama([](QVector3D to) {
                      return QVector3D(to.x() > 0 ? 1 : 0, to.y() > 0 ? 1 : 0, to.z() > 0 ? 1 : 0);
                  }));
        const QImage picture =
            shoot(gltf, {.environment = sky, .background = "environment", .toneMapping = ToneMapping::None});
        QCOMPARE(picture.pixel(0, 0), 0xFF00FF00);
        QCOMPARE(picture.pixel(LitSide - 1, LitSide - 1), 0xFFFF0000);
    }

    void noWhiteMaterialGainsOrLosesLightUnderAnEvenSky()
    {
        for (
            const char *material :
            {R"({"pbrMetallicRoughness": {"metallicFactor": 0}})",
             R"({"pbrMetallicRoughness": {"roughnessFactor": 0.1}})", "{}",
             R"({"extensions": {"KHR_materials_clearcoat": {"clearcoatFactor": 1}}})",
             R"({"extensions": {"KHR_materials_sheen": {"sheenColorFactor": [1, 1, 1], "sheenRoughnessFactor": 0.5}}})",
             R"({"extensions": {"KHR_materials_anisotropy": {"anisotropyStrength": 1}}})"}) {
            const int error =
                worstError(shootUnder(wall().set("materials/0", material), evenPanorama(2), 0.25),
                           [](QVector3D) { return 0.5; });
            QVERIFY2(error <= 5, qPrintable(QString("%1 is %2 off").arg(material).arg(error)));
        }
    }

    void aMatteWallGathersHalfOfWhatLightsOneSide()
    {
        const QByteArray sky = panorama([](QVector3D to) {
            return QVector3D(to.z() > 0 ? 0.5F : 0, to.y() > 0 ? 0.5F : 0, to.z() > 0 ? 0 : 0.5F);
        });
        const QRgb shown = middleOf(shootUnder(wall(), sky));
        QCOMPARE_LE(std::abs(qRed(shown) - encodedLight(0.5)), 3);
        QCOMPARE_LE(std::abs(qGreen(shown) - encodedLight(0.25)), 3);
        QCOMPARE_LE(qBlue(shown), encodedLight(0.01));
    }

    void anExrLightsAsAnHdrDoes()
    {
        const QByteArray sky = panorama(
            [](QVector3D to) { return QVector3D(to.y() > 0.5F ? 4 : 0, 0.25F, to.x() > 0 ? 0.5F : 0); });
        const std::string exr = m_folder.filePath("sky.exr").toStdString();
        QVERIFY(FreeImage_Save(FreeImage_GetFIFFromFormat("EXR"), loadWithFreeImage("HDR", sky, 0).get(),
                               exr.c_str()));
        QCOMPARE(countDifferent(shoot(wall(), {.environment = exr, .toneMapping = ToneMapping::None}),
                                shootUnder(wall(), sky)),
                 0);
    }

    void aBlackMirrorReflectsWhatItsIndexAndItsCoatSay()
    {
        const auto reflected = [this](const QByteArray &extensions) {
            const QByteArray material =
                R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0, "roughnessFactor": 0}, "extensions": )"
                + extensions + '}';
            return middleOf(shootUnder(wall().set("materials/0", material), evenPanorama(2)));
        };
        const auto shows = [](double red, double rest) {
            return qRgb(encodedLight(2 * red), encodedLight(2 * rest), encodedLight(2 * rest));
        };
        QCOMPARE_LE(difference(reflected("{}"), shows(0.04, 0.04)), 1);
        QCOMPARE_LE(difference(reflected(R"({"KHR_materials_ior": {"ior": 3}})"), shows(0.25, 0.25)), 1);
        QCOMPARE_LE(
            difference(
                reflected(
                    R"({"KHR_materials_specular": {"specularFactor": 0.5, "specularColorFactor": [4, 1, 1]}})"),
                shows(0.08, 0.02)),
            1);
        QCOMPARE_LE(difference(reflected(R"({"KHR_materials_clearcoat": {"clearcoatFactor": 1}})"),
                               shows(0.0784, 0.0784)),
                    1);
    }

    void glassShowsWhatIsBehindItLessWhatItAbsorbs()
    {
        GltfWriter gltf = sunlit(0.8);
        gltf.set("meshes/1/primitives/0",
                 R"({"attributes": {"POSITION": 1, "NORMAL": 2}, "indices": 4, "material": 1})");
        gltf.set("materials/1",
                 R"({"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0}, "extensions": {
            "KHR_materials_specular": {"specularFactor": 0}, "KHR_materials_transmission": {"transmissionFactor": 1},
            "KHR_materials_volume": {"thicknessFactor": 1, "attenuationDistance": 0.5, "attenuationColor": [1, 0.5, 0.25]}}})");
        gltf.set("materials/0/emissiveFactor", "[0.8, 0.8, 0.8]")
            .set("materials/0/pbrMetallicRoughness/baseColorFactor", "[0, 0, 0, 1]");
        addNode(gltf, R"({"mesh": 1, "translation": [0, 0, 2]})");
        QCOMPARE_LE(
            difference(middleOf(shoot(gltf)), qRgb(encodedLight(0.8), encodedLight(0.2), encodedLight(0.05))),
            1);
        QCOMPARE(m_drawn.drawCalls, 3);
    }

    void aCompressedTextureIsDrawnAndCountedAtItsSizeOnTheDevice()
    {
        const auto painted = [this](const char *extension, const QByteArray &file) {
            GltfWriter gltf = sunlit(1);
            saved("paint", file);
            gltf.set("images/0/uri", R"("paint")")
                .set(QString("textures/0/extensions/%1/source").arg(extension), "0");
            return middleOf(shoot(gltf.set("materials/0/pbrMetallicRoughness/baseColorTexture/index", "0")));
        };
        const auto flat = [&](int vkFormat, const char *block, int blocks) {
            return painted("KHR_texture_basisu",
                           ktx2Of(vkFormat, {64, 64}, {QByteArray::fromHex(block).repeated(blocks)},
                                  Supercompression::Zstandard));
        };
        QCOMPARE_LE(difference(flat(43, "8441ffff", 64 * 64), 0xFF8441FF), 1);
        const std::int64_t bare = m_drawn.memoryBytes - std::int64_t{4} * 64 * 64;
        QCOMPARE_LE(difference(flat(132, "1f82 1f82 00000000", 256), 0xFF8441FF), 1); // BC1
        QCOMPARE(m_drawn.memoryBytes - bare, 8 * 256);
        QCOMPARE_LE(difference(flat(148, "8844cc00 00000000", 256), 0xFF8A46CE), 1); // ETC2
        QCOMPARE_LE(difference(flat(158, "fcfdffff ffffffff 8484 4141 ffff ffff", 256), 0xFF8441FF),
                    1); // ASTC
        QCOMPARE(m_drawn.memoryBytes - bare, 16 * 256);
        QCOMPARE_LE(difference(painted("EXT_texture_avif", avifOf(0xFF8441F0)), 0xFF8441F0), 2);
    }

    void theDrawsAsAuthoredCountEachPartInView()
    {
        GltfWriter gltf = sunlit(1);
        for (const char *x : {"-1", "0", "1", "50"})
            addNode(gltf,
                    R"({"mesh": 0, "scale": [0.1, 0.1, 0.1], "translation": [)" + QByteArray(x) + ", 0, 1]}");
        const std::string hero = saved("hero.gltf", actor().text());
        shoot(gltf, {.cast = {{hero, {0, 0, 2}}, {hero, {1, 0, 2}}, {hero, {-50, 0, 2}}}});
        QCOMPARE(m_drawn.drawCalls, 2);
        QCOMPARE(m_drawn.authoredDraws, 6);
    }
};

VIEWFIT_SUITE(LightingTest, runWithGraphics);
#include "LightingTest.moc"
