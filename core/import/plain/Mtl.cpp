#include "import/plain/Mtl.h"

#include "import/plain/Words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

/// Reads one to three numbers. Those that are left out keep their value.
QVector3D readTriple(Words &words, QVector3D values)
{
    for (int i = 0; i < 3; ++i)
        values[i] = words.nextNumber().value_or(values[i]);
    return values;
}

/// Reads the options of a map's statement, and then its file.
Layer readMapStatement(ImportContext &context, Words words)
{
    Layer layer;
    QVector3D scale(1, 1, 1);
    QVector3D offset;
    QStringList ignored;
    for (Words ahead = words;; words = ahead) {
        const QByteArray option = ahead.next().toByteArray().toLower();
        if (option == "-s") {
            scale = readTriple(ahead, scale);
        } else if (option == "-o") {
            offset = readTriple(ahead, offset);
        } else if (option == "-bm") {
            layer.strength *= ahead.nextNumber().value_or(1);
        } else if (option == "-mm") {
            ignored << (ahead.nextNumber().value_or(0) != 0 ? u"the base of -mm"_s : QString());
            layer.strength *= ahead.nextNumber().value_or(1);
        } else if (option == "-t") {
            ignored << (readTriple(ahead, {}).isNull() ? QString() : u"-t"_s);
        } else if (option == "-clamp") {
            const bool clamps = ahead.next().compare("on", Qt::CaseInsensitive) == 0;
            layer.sampling.wrapU = layer.sampling.wrapV =
                clamps ? Sampling::Wrap::Clamp : Sampling::Wrap::Repeat;
        } else if (option == "-imfchan") {
            const qsizetype channel =
                QByteArrayList{"r", "g", "b", "m"}.indexOf(ahead.next().toByteArray().toLower());
            layer.channel = channel < 0 ? Layer::Channel::Automatic : static_cast<Layer::Channel>(channel);
        } else if (QByteArrayList{"-blendu", "-blendv", "-boost", "-cc", "-colorspace", "-texres", "-type"}
                       .contains(option)) {
            ahead.next(); // These hints at filtering and storage take one value each.
        } else {
            break;
        }
    }
    static const QRegularExpression quoted(uR"re(^"(.*)"$)re"_s);
    layer.image.name = QString::fromUtf8(words.restOfLine()).replace(quoted, uR"(\1)"_s);
    layer.map = mapOf(scale.toVector2D(), 0, offset.toVector2D());
    ignored.removeAll(QString());
    for (const QString &what : ignored)
        context.warn(u"%1 is drawn without %2"_s.arg(ImportContext::shownName(layer.image.name), what));
    return layer;
}

class MtlReader
{
public:
    explicit MtlReader(ImportContext &context) : m_context(context) {}

    void read(const QByteArray &keyword, Words words)
    {
        if (keyword == "newmtl") {
            m_surfaces.push_back({words.restOfLine().toByteArray(),
                                  {.diffuse = {0.6F, 0.6F, 0.6F}, .roughness = roughnessOf(0)}});
            m_seen.clear();
        } else if (!m_surfaces.empty()) {
            readFactor(keyword, words, m_surfaces.back().surface);
            readMap(keyword, words, m_surfaces.back().surface);
            m_seen << keyword;
        }
    }

    std::vector<NamedSurface> take() { return std::move(m_surfaces); }

private:
    /// One value is a grey.
    QVector3D readColor(Words &words, QVector3D fallback)
    {
        const auto red = words.nextNumber();
        if (!red) {
            m_context.warn(u"a colour that is given as %1 is left at its default"_s.arg(
                QString::fromUtf8(words.next())));
            return fallback;
        }
        const QVector3D rest = readTriple(words, {*red, *red, 0});
        return {*red, rest.x(), rest.y()};
    }

    void readFactor(const QByteArray &keyword, Words words, Surface &surface)
    {
        if (keyword == "kd") {
            surface.diffuse = readColor(words, surface.diffuse);
        } else if (keyword == "ke") {
            surface.emissive = readColor(words, surface.emissive);
        } else if (keyword == "d") {
            if (words.rest().contains("-halo"))
                words.next();
            surface.opacity = words.nextNumber().value_or(1);
        } else if (keyword == "tr" && !m_seen.contains("d")) { // Writers disagree on Tr, but not on d.
            surface.opacity = 1 - words.nextNumber().value_or(0);
        } else if (keyword == "ns" && !m_seen.contains("pr")) {
            surface.roughness = roughnessOf(words.nextNumber().value_or(0));
        } else if (keyword == "pr" || keyword == "roughness") {
            surface.roughness = words.nextNumber().value_or(surface.roughness);
        } else if (keyword == "pm" || keyword == "metallic") {
            surface.metallic = words.nextNumber().value_or(surface.metallic);
        } else if ((keyword == "ps" || keyword == "pc" || keyword == "aniso")
                   && words.nextNumber().value_or(0) != 0) {
            m_context.warn(u"sheen, clearcoat and anisotropy are not drawn: the base material stands in"_s);
        }
    }

    void readMap(const QByteArray &keyword, const Words &words, Surface &surface)
    {
        using enum Surface::Use;
        static const std::map<QByteArray, Surface::Use> uses{
            {"map_kd", Color},     {"map_d", Opacity}, {"map_pr", Roughness}, {"map_pm", Metalness},
            {"norm", Bumps},       {"map_kn", Bumps},  {"bump", Bumps},       {"map_bump", Bumps},
            {"map_ao", Occlusion}, {"map_ke", Glow},   {"map_emissive", Glow}};
        const auto use = uses.find(keyword);
        if (use == uses.end() && !keyword.startsWith("map_") && keyword != "disp" && keyword != "decal"
            && keyword != "refl")
            return;
        Layer layer = readMapStatement(m_context, words);
        // Blender writes a dot for a map that has no file, and 3ds Max repeats the colour map as the ambient
        // one.
        if (layer.image.name.isEmpty() || layer.image.name == u".")
            return;
        const bool yieldsToNormals =
            keyword.endsWith("bump") && (m_seen.contains("norm") || m_seen.contains("map_kn"));
        if (keyword == "map_ka" || yieldsToNormals)
            m_context.mention(layer.image.name);
        else if (use == uses.end())
            leaveOutMap(m_context, layer.image.name, QString::fromUtf8(keyword));
        else
            surface.layers[use->second] = std::move(layer);
    }

    ImportContext &m_context;
    std::vector<NamedSurface> m_surfaces;
    QSet<QByteArray> m_seen; ///< The latest material has had these keywords.
};

} // namespace

std::vector<NamedSurface> readMtl(ImportContext &context, QByteArray text)
{
    text.replace(" \\\r\n", " ").replace(" \\\n", " ");
    MtlReader reader(context);
    Words words(text);
    for (QByteArrayView keyword = words.next(); !keyword.isEmpty(); keyword = words.next()) {
        const QByteArrayView line = words.restOfLine();
        // A file's name may have a # of its own, as in "Map #1.png".
        const qsizetype comment = line.indexOf(" # ");
        reader.read(keyword.toByteArray().toLower(),
                    Words(comment < 0 || keyword == "newmtl" ? line : line.first(comment)));
    }
    return reader.take();
}

} // namespace viewfit::foreign
