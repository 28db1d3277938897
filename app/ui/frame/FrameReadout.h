#pragma once

#include "ui/frame/Cards.h"
#include "ui/frame/FrameCard.h"
#include "ui/frame/ProbeRow.h"
#include "ui/shell/RowsModel.h"

namespace viewfit {

/// What the cards and the probe list say about one frame, live or recorded.
class FrameReadout : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The inspector owns it")
    Q_PROPERTY(QAbstractItemModel *cards READ cards CONSTANT)
    Q_PROPERTY(QAbstractItemModel *probes READ probes CONSTANT)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed)
    Q_PROPERTY(viewfit::FrameCard frame MEMBER m_frame NOTIFY changed)
    /// Whether the timings shown come from a modelled load.
    Q_PROPERTY(bool simulated MEMBER m_simulated NOTIFY changed)
    Q_PROPERTY(QString governor MEMBER m_governor NOTIFY changed)
    Q_PROPERTY(bool lockedOut MEMBER m_lockedOut NOTIFY changed)

public:
    RowsModel<Card> *cards() { return &m_cards; }
    RowsModel<ProbeRow> *probes() { return &m_probes; }
    const FrameCard &frameCard() const { return m_frame; }

    /// `probes` come oldest first, and those that begin after the frame are left out.
    void show(const FrameRecord &frame, const Drawn &drawn, FrameCard card, const auto &probes,
              const FloorCosts &floorCosts = {})
    {
        constexpr std::ptrdiff_t MostListed = FrameLog::MaxProbes;
        const auto end = std::ranges::upper_bound(probes, frame.decision.frame, {}, &Probe::frame);
        QList<ProbeRow> rows;
        for (auto probe = end - std::min(end - probes.begin(), MostListed); probe != end; ++probe)
            rows.prepend(ProbeRow::from(*probe));
        m_probes.setRows(rows);
        m_frame = std::move(card);
        showDecision(frame, drawn, floorCosts);
    }

signals:
    void changed();

private:
    void showDecision(const FrameRecord &frame, const Drawn &drawn, const FloorCosts &floorCosts);

    RowsModel<Card> m_cards;
    RowsModel<ProbeRow> m_probes;
    QString m_caption;
    FrameCard m_frame;
    bool m_simulated = false;
    QString m_governor;
    bool m_lockedOut = false;
};

} // namespace viewfit
