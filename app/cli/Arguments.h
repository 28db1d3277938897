#pragma once

#include "formats/documents/Project.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <span>

namespace viewfit {

struct Option
{
    QLatin1StringView name;
    QLatin1StringView valueName; ///< A switch has none.
    const char *help = "";       ///< It is encoded as UTF-8.
    char letter = 0;
};

using OptionList = std::vector<const Option *>;

/// Holds a command's words, checked against the options that it takes. Everything here throws an InputError
/// that names the flag.
class Arguments
{
public:
    Arguments(const QStringList &words, const OptionList &options);

    const QStringList &operands() const { return m_operands; }
    /// Returns the project or screenshot that the first operand names, or else a default project.
    const Project &project() const;
    bool hasProject() const;
    bool has(const Option &option) const { return m_values.contains(option.name); }

    /// Returns each value of an option that may be repeated.
    QStringList texts(const Option &option) const { return m_values.value(option.name); }
    /// Returns the value of an option that may be given once.
    std::optional<QString> text(const Option &option) const;
    std::optional<double> number(const Option &option, double min, double max) const;
    std::optional<int> wholeNumber(const Option &option, int min, int max) const;
    /// The value must be one of `choices`, in any letter case.
    std::optional<QString> choice(const Option &option, const QStringList &choices) const;

    void refuseTogether(const Option &first, const Option &second) const;

private:
    QStringList m_operands;
    QMap<QString, QStringList> m_values;
    mutable std::optional<Project> m_project; ///< It is read when first asked for.
};

[[noreturn]] void refuse(const Option &option, const QString &cause);

double toNumber(const Option &option, const QString &text, double min, double max);
int toWholeNumber(const Option &option, const QString &text, int min, int max);
QString toChoice(const Option &option, const QString &text, const QStringList &choices);

} // namespace viewfit
