#include "cli/Arguments.h"

#include "formats/text/InputError.h"
#include "formats/text/Suggestion.h"
#include "jobs/files/Projects.h"

#include <QCommandLineParser>

#include <cmath>

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

[[noreturn]] void refuseUnknown(const QString &name, const OptionList &options)
{
    std::vector<std::string_view> known{"help"};
    for (const Option *option : options)
        known.emplace_back(option->name.data(), option->name.size());
    throw InputError((name.size() > 1 ? "--" : "-") + name.toStdString()
                     + ": not an option of this command; the nearest is --"
                     + std::string(nearestWord(name.toStdString(), known)));
}

} // namespace

Arguments::Arguments(const QStringList &words, const OptionList &options)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option *option : options) {
        QStringList names{option->name};
        if (option->letter != 0)
            names << QString(QLatin1Char(option->letter));
        parser.addOption({names, {}, option->valueName});
    }
    if (!parser.parse(QStringList{u"viewfit"_s} + words)) {
        if (!parser.unknownOptionNames().isEmpty())
            refuseUnknown(parser.unknownOptionNames().first(), options);
        throw InputError(parser.errorText().toStdString());
    }
    m_operands = parser.positionalArguments();
    for (const Option *option : options) {
        if (parser.isSet(option->name))
            m_values[option->name] =
                option->valueName.isEmpty() ? QStringList() : parser.values(option->name);
    }
}

bool Arguments::hasProject() const
{
    return holdsProject(m_operands.value(0));
}

const Project &Arguments::project() const
{
    if (!m_project)
        m_project = hasProject() ? loadProject(m_operands.first()) : Project{};
    return *m_project;
}

std::optional<QString> Arguments::text(const Option &option) const
{
    const QStringList values = texts(option);
    if (values.size() > 1)
        refuse(option, u"given %1 times, but this command takes one"_s.arg(values.size()));
    return values.isEmpty() ? std::nullopt : std::optional(values.first());
}

std::optional<double> Arguments::number(const Option &option, double min, double max) const
{
    const auto value = text(option);
    return value ? std::optional(toNumber(option, *value, min, max)) : std::nullopt;
}

std::optional<int> Arguments::wholeNumber(const Option &option, int min, int max) const
{
    const auto value = text(option);
    return value ? std::optional(toWholeNumber(option, *value, min, max)) : std::nullopt;
}

std::optional<QString> Arguments::choice(const Option &option, const QStringList &choices) const
{
    const auto value = text(option);
    return value ? std::optional(toChoice(option, *value, choices)) : std::nullopt;
}

void Arguments::refuseTogether(const Option &first, const Option &second) const
{
    if (has(first) && has(second))
        refuse(first, u"cannot go with --"_s + second.name);
}

void refuse(const Option &option, const QString &cause)
{
    throw InputError(u"--%1: %2"_s.arg(option.name, cause).toStdString());
}

double toNumber(const Option &option, const QString &text, double min, double max)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        refuse(option, u"expected a number%1, found \"%2\""_s.arg(
                           text.contains(u',') ? u" with a decimal point"_s : u""_s, text));
    if (value < min || value > max)
        refuse(option, u"%1 is outside %2 to %3"_s.arg(text, QString::number(min, 'g', 10),
                                                       QString::number(max, 'g', 10)));
    return value;
}

int toWholeNumber(const Option &option, const QString &text, int min, int max)
{
    const double value = toNumber(option, text, min, max);
    if (value != std::floor(value))
        refuse(option, text + u" is not a whole number");
    return static_cast<int>(value);
}

QString toChoice(const Option &option, const QString &text, const QStringList &choices)
{
    const qsizetype index = choices.indexOf(text, 0, Qt::CaseInsensitive);
    if (index < 0)
        refuse(option, u"\"%1\" is not one of %2"_s.arg(text, choices.join(u", ")));
    return choices[index];
}

} // namespace viewfit
