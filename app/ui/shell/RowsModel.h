#pragma once

#include <QAbstractListModel>

namespace viewfit {

/// Lists value rows, and hands each whole to its delegate as `row`. It signals only what differs.
template <typename Row>
class RowsModel : public QAbstractListModel
{
public:
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::UserRole && index.isValid() ? QVariant::fromValue(m_rows[index.row()])
                                                       : QVariant();
    }

    const QList<Row> &rows() const { return m_rows; }

    void setRows(const QList<Row> &rows)
    {
        const auto count = static_cast<int>(rows.size());
        if (count < rowCount()) {
            beginRemoveRows({}, count, rowCount() - 1);
            m_rows.resize(count);
            endRemoveRows();
        }
        for (int i = 0; i < rowCount(); ++i) {
            if (std::exchange(m_rows[i], rows[i]) != rows[i])
                emit dataChanged(index(i), index(i));
        }
        if (count > rowCount()) {
            beginInsertRows({}, rowCount(), count - 1);
            m_rows = rows;
            endInsertRows();
        }
    }

private:
    QList<Row> m_rows;
};

} // namespace viewfit
