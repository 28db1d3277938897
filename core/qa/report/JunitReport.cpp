#include "formats/text/Printable.h"
#include "qa/report/Report.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

constexpr std::array Properties{std::pair("commit"_L1, &Provenance::commit),
                                std::pair("baseline"_L1, &Provenance::baseline)};

/// Replaces the characters that XML 1.0 has no way to write.
QString xmlText(const std::string &text)
{
    static const QRegularExpression forbidden(uR"([\x{FFFE}\x{FFFF}])"_s);
    return QString::fromStdString(printable(text)).replace(forbidden, u"\uFFFD"_s);
}

QString joined(const std::vector<std::string> &lines)
{
    QStringList texts;
    std::ranges::transform(lines, std::back_inserter(texts), xmlText);
    return texts.join(u'\n');
}

void writeTime(QXmlStreamWriter &xml, double seconds)
{
    xml.writeAttribute("time", QString::number(seconds, 'f', 3));
}

void writeCase(QXmlStreamWriter &xml, const CaseResult &result, const QString &suite)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("name", xmlText(result.name));
    xml.writeAttribute("classname", suite);
    writeTime(xml, result.seconds);
    if (result.fails()) {
        xml.writeStartElement(result.status == Status::Error ? "error" : "failure");
        xml.writeAttribute("type", QLatin1StringView(nameOf(result.status)));
        xml.writeAttribute("message", joined(result.findings).section(u'\n', 0, 0));
        xml.writeCharacters(joined(result.findings));
        xml.writeEndElement();
    }
    if (!result.notes.empty())
        xml.writeTextElement("system-out", joined(result.notes));
    if (!result.warnings.empty())
        xml.writeTextElement("system-err", joined(result.warnings));
    xml.writeEndElement();
}

} // namespace

QByteArray toJunit(const Report &report)
{
    const auto failing = std::ranges::count_if(report.cases, &CaseResult::fails);
    const auto errors = std::ranges::count_if(report.cases, [](const CaseResult &result) {
        return result.fails() && result.status == Status::Error;
    });
    const QString suite = u"viewfit." + xmlText(report.sceneName());

    double seconds = 0;
    for (const CaseResult &result : report.cases)
        seconds += result.seconds;

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char *element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", suite);
        xml.writeAttribute("tests", QString::number(report.cases.size()));
        xml.writeAttribute("failures", QString::number(failing - errors));
        xml.writeAttribute("errors", QString::number(errors));
        writeTime(xml, seconds);
    }
    xml.writeAttribute("timestamp", xmlText(report.provenance.time));
    xml.writeStartElement("properties");
    for (const auto &[name, member] : Properties) {
        xml.writeEmptyElement("property");
        xml.writeAttribute("name", name);
        xml.writeAttribute("value", xmlText(report.provenance.*member));
    }
    xml.writeEndElement();
    for (const CaseResult &result : report.cases)
        writeCase(xml, result, suite);
    xml.writeEndDocument();
    return bytes;
}

void readJunit(Report &report, const QByteArray &junit)
{
    QHash<QString, double> seconds;
    for (QXmlStreamReader xml(junit); !xml.atEnd(); xml.readNext()) {
        if (!xml.isStartElement())
            continue;
        const auto attribute = [&](QAnyStringView name) { return xml.attributes().value(name).toString(); };
        if (xml.name() == u"testcase")
            seconds[attribute("name")] = attribute("time").toDouble();
        if (xml.name() == u"testsuite")
            report.provenance.time = attribute("timestamp").toStdString();
        for (const auto &[name, member] : Properties) {
            if (xml.name() == u"property" && attribute("name") == name)
                report.provenance.*member = attribute("value").toStdString();
        }
    }
    for (CaseResult &result : report.cases)
        result.seconds = seconds.value(xmlText(result.name));
}

} // namespace viewfit
