#include "import/assimp/Collada.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace viewfit::foreign {

namespace {

/// This mark parts a node's own name from the number that makes it unique.
constexpr QChar NameMark = u'\u241E';

struct ColladaNode
{
    QString id;
    QString name; ///< A node with no name goes by its id, or else its sid.
    bool isNamed = false;
    qsizetype tagEnd = 0;
};

struct ColladaSurvey
{
    std::vector<ColladaNode> nodes;
    QHash<QString, QSet<QString>> wordsOfSource;       ///< Maps a source's id to the names that it lists.
    QHash<QString, QString> interpolationOfSampler;    ///< Each value is the id of a source.
    std::vector<std::pair<QString, QString>> channels; ///< Each pairs a sampler's id with its target's.
};

ColladaSurvey surveyCollada(const QString &text, const Limits &limits)
{
    ColladaSurvey survey;
    QString holder; // This is the id of the open source or sampler.
    QXmlStreamReader xml(text);
    for (int depth = 0; !xml.atEnd(); xml.readNext()) {
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        limits.checkDepth(depth);
        if (!xml.isStartElement())
            continue;
        const auto attribute = [&](const char *name) { return xml.attributes().value(name).toString(); };
        if (attribute("count").toLongLong() > text.size())
            throw ModelError(u"line %1: its count is more than the file could hold"_s.arg(xml.lineNumber()));
        if (xml.name() == u"node") {
            const QString fallback = attribute("id").isEmpty() ? attribute("sid") : attribute("id");
            const bool isNamed = !attribute("name").isEmpty();
            survey.nodes.push_back(
                {attribute("id"), isNamed ? attribute("name") : fallback, isNamed, xml.characterOffset()});
        } else if (xml.name() == u"source" || xml.name() == u"sampler") {
            holder = attribute("id");
        } else if (xml.name() == u"input" && attribute("semantic") == u"INTERPOLATION") {
            survey.interpolationOfSampler[holder] = attribute("source").mid(1);
        } else if (xml.name() == u"channel") {
            survey.channels.emplace_back(attribute("source").mid(1), attribute("target").section(u'/', 0, 0));
        } else if (xml.name() == u"Name_array") {
            const QStringList words =
                xml.readElementText(QXmlStreamReader::SkipChildElements).simplified().split(u' ');
            survey.wordsOfSource[holder] = {words.begin(), words.end()};
            --depth;
        }
    }
    // Assimp forgives the lesser faults of XML, which exporters do commit.
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        throw ModelError(u"the file is cut short at line %1"_s.arg(xml.lineNumber()));
    return survey;
}

/// Returns the text with a unique name for each node, or nothing where it has them already.
QString nameNodesApart(const QString &text, std::vector<ColladaNode> &nodes)
{
    static const QRegularExpression nameAttribute(uR"(\sname\s*=\s*("[^"]*"|'[^']*'))"_s);
    QSet<QString> ids;
    for (const ColladaNode &node : nodes)
        ids << node.id;
    QSet<QString> taken;
    QString edited;
    qsizetype copied = 0;
    for (ColladaNode &node : nodes) {
        const bool clashes = node.name.isEmpty() || taken.contains(node.name)
                             || (node.name != node.id && ids.contains(node.name));
        if (clashes)
            node.name += NameMark + QString::number(taken.size());
        taken << node.name;
        if (node.isNamed && !clashes)
            continue;
        const qsizetype afterWord = text.indexOf(u"node", text.lastIndexOf(u'<', node.tagEnd - 1)) + 4;
        edited += QStringView(text).first(afterWord).sliced(copied);
        edited += u" name=\"%1\""_s.arg(node.name.toHtmlEscaped())
                  + text.sliced(afterWord, node.tagEnd - afterWord).remove(nameAttribute);
        copied = node.tagEnd;
    }
    return edited.isEmpty() ? QString() : edited.append(QStringView(text).sliced(copied));
}

} // namespace

void ColladaExtras::applyTo(Model &model) const
{
    for (Clip &clip : model.clips) {
        for (Channel &channel : clip.channels) {
            if (steppedNodes.contains(model.nodes[channel.node].name))
                channel.interpolation = Channel::Interpolation::Step;
        }
    }
    for (Node &node : model.nodes)
        node.name = node.name.section(NameMark, 0, 0);
}

ColladaExtras prepareCollada(ImportContext &context, QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    ColladaSurvey survey = surveyCollada(text, context.limits());
    if (const QString edited = nameNodesApart(text, survey.nodes); !edited.isEmpty())
        bytes = edited.toUtf8();

    // Assimp joins a node's channels into one, with straight lines between the keys.
    QHash<QString, QSet<QString>> kindsOfTarget;
    for (const auto &[sampler, target] : survey.channels)
        kindsOfTarget[target] +=
            survey.wordsOfSource.value(survey.interpolationOfSampler.value(sampler), {u"LINEAR"_s});
    ColladaExtras extras;
    for (const ColladaNode &node : survey.nodes) {
        if (kindsOfTarget.value(node.id) == QSet{u"STEP"_s}) {
            extras.steppedNodes << node.name;
            kindsOfTarget.remove(node.id);
        }
    }
    if (std::ranges::any_of(kindsOfTarget,
                            [](const QSet<QString> &kinds) { return kinds != QSet{u"LINEAR"_s}; }))
        context.warn(u"curved keys, and steps among other keys, are not drawn: straight lines stand in"_s);
    return extras;
}

} // namespace viewfit::foreign
