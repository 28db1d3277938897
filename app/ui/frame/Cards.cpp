#include "ui/frame/Cards.h"

#include "planner/rules/Explanation.h"
#include "planner/run/BudgetUse.h"
#include "ui/shell/Texts.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

Card cardOf(const QString &title, const Explanation &text)
{
    Card card{.title = title,
              .value = QString::fromStdString(text.value),
              .reason = QString::fromStdString(text.reason),
              .next = QString::fromStdString(text.next),
              .rungs = toStringList(text.rungs),
              .rung = text.rung};
    if (text.gauge) {
        card.position = text.gauge->position;
        card.holdsFrom = text.gauge->holdsFrom;
        card.holdsTo = text.gauge->holdsTo;
    }
    return card;
}

Card densityCard(const Policy &policy, const FrameRecord &frame, const Drawn &drawn)
{
    const Decision &decision = frame.decision;
    Card card = cardOf(u"Density"_s, explain(policy, decision, Lever::Density));
    if (drawn.buffer != decision.plan.buffer)
        card.drawn = u"kept buffer"_s;
    if (frame.isModelled() && decision.plan.densityReason.cause == Cause::Load)
        card.reason += u" (simulated)";
    card.facts = u"%1 px · %2 megapixels"_s.arg(toText(drawn.buffer))
                     .arg(static_cast<double>(drawn.buffer.pixels()) / 1e6, 0, 'f', 2);
    return card;
}

Card samplesCard(const Policy &policy, const Decision &decision, const Drawn &drawn)
{
    Card card = cardOf(u"MSAA"_s, explain(policy, decision, Lever::Samples));
    card.offersRestart = decision.plan.samplesReason.cause == Cause::Kept;
    if (drawn.samples != decision.plan.samples) {
        card.drawn = u"drawn: %1×"_s.arg(drawn.samples);
        card.facts =
            (drawn.game ? u"The game's driver or its passes allow no %1×"_s : u"This renderer has no %1×"_s)
                .arg(decision.plan.samples);
    }
    return card;
}

Card shadowCard(const Policy &policy, const Decision &decision, const Drawn &drawn)
{
    Card card = cardOf(u"Shadow"_s, explain(policy, decision, Lever::Shadow));
    if (drawn.shadowSquare == 0) {
        card.drawn = drawn.game ? u"not applied"_s : u"drawn: none"_s;
        card.facts = drawn.game ? u"The game has no sun shadow, or keeps its own"_s
                                : u"The scene has no directional light to cast one"_s;
        return card;
    }
    if (drawn.game
        && std::max(drawn.shadowWindow.width, drawn.shadowWindow.height) > decision.plan.shadowSquare)
        card.drawn = u"drawn: %1"_s.arg(drawn.shadowWindow.width);
    const int frames = decision.plan.shadowFrames;
    card.facts = u"Window %1 · due %2"_s.arg(
        toText(drawn.shadowWindow), frames == 1 ? u"every frame"_s : u"every %1 frames"_s.arg(frames));
    return card;
}

Card floorCard(const FloorCosts &costs, const Policy &policy, const Decision &decision, const Drawn &drawn)
{
    Card card = cardOf(u"Floor"_s, explain(policy, decision, Lever::Floor));
    if (drawn.floorScale != decision.plan.floorScale) {
        card.drawn = drawn.floorScale ? u"drawn: %1×"_s.arg(*drawn.floorScale) : u"drawn: plain"_s;
        card.facts = u"Painting…"_s;
    } else if (const auto cost = costs.find(decision.plan.floorScale); cost != costs.end()) {
        const auto [paint, upload] = cost->second;
        card.facts = u"Paint %1 ms · upload %2 ms of CPU"_s.arg(paint.count(), 0, 'f', 0)
                         .arg(upload.count(), 0, 'f', 1);
    }
    return card;
}

Card meshCard(const Policy &policy, const Decision &decision, const Drawn &drawn)
{
    Card card = cardOf(u"Mesh"_s, explain(policy, decision, Lever::Mesh));
    const Explanation tier = explain(policy, decision, Lever::Tier);
    card.value += u", " + QString::fromStdString(tier.value);
    if (tier.reason != card.reason.toStdString())
        card.reason += decision.inputs.pins.detailTier ? u" The tier is pinned."_s
                                                       : u' ' + QString::fromStdString(tier.reason);
    if (!tier.next.empty() && tier.next != card.next.toStdString())
        card.next += (card.next.isEmpty() ? u""_s : u"\n"_s) + QString::fromStdString(tier.next);
    if (drawn.game) {
        const int simplified = drawn.game->simplifiedMeshes;
        card.drawn = simplified == 0 && decision.plan.meshCell ? u"no LOD applied"_s : QString();
        card.facts = u"%L1 triangles · %2 at a LOD"_s.arg(drawn.triangles)
                         .arg(simplified == 1 ? u"1 mesh"_s : u"%L1 meshes"_s.arg(simplified));
        return card;
    }
    if (drawn.lodsPerInstance && !decision.inputs.pins.meshCell && !decision.inputs.fullQuality)
        card.drawn = u"drawn: by instance"_s;
    else if (drawn.meshCell != decision.plan.meshCell && !drawn.floorless)
        card.drawn = drawn.meshCell ? u"drawn: %1"_s.arg(*drawn.meshCell, 0, 'g', 3) : u"drawn: full"_s;
    card.facts = u"%L1 triangles · %2 culled"_s.arg(drawn.triangles).arg(counted(drawn.culled, u"instance"));
    return card;
}

Card textureCard(const Policy &policy, const Decision &decision, const Drawn &drawn)
{
    Card card = cardOf(u"Textures"_s, explain(policy, decision, Lever::Texture));
    if (drawn.game) {
        card.facts = counted(drawn.game->shrunkTextures, u"texture") + u" drawn smaller";
        return card;
    }
    card.facts = u"Largest %1 · %2 · %3 dropped"_s.arg(QString::number(drawn.textureSide),
                                                       megabytesText(drawn.textureBytes),
                                                       megabytesText(drawn.savings.textureBytes));
    return card;
}

} // namespace

QList<Card> cardsFor(const FrameRecord &frame, const Drawn &drawn, const FloorCosts &floorCosts)
{
    const Decision &decision = frame.decision;
    const Policy policy = frame.policy->with(decision.plan.profiles);
    QList<Card> cards{densityCard(policy, frame, drawn), samplesCard(policy, decision, drawn),
                      shadowCard(policy, decision, drawn)};
    if (!drawn.game)
        cards << (drawn.floorless ? resourcesCard(policy, drawn.resources)
                                  : floorCard(floorCosts, policy, decision, drawn));
    cards << meshCard(policy, decision, drawn);
    if (drawn.textureSide > 0 || drawn.game)
        cards << textureCard(policy, decision, drawn);
    return cards;
}

Card resourcesCard(const Policy &policy, const Resources &resources)
{
    return {
        .title = u"Resources"_s,
        .value = megabytesText(resources.residentBytes),
        .drawn = megabytesOf(resources.residentBytes) > policy.memoryBudgetMB ? u"over budget"_s : QString(),
        .reason = u"Meshes and textures on the GPU, of %L1 MB."_s.arg(policy.memoryBudgetMB),
        .next = u"%1 pending · %2 queued"_s.arg(counted(resources.pendingUploads, u"upload"),
                                                counted(resources.queueDepth, u"sector")),
        .facts = u"So far %1 · %2"_s.arg(counted(resources.uploads, u"upload"),
                                         counted(resources.evictions, u"eviction")),
    };
}

QString megabytesText(std::int64_t bytes)
{
    return u"%L1 MB"_s.arg(static_cast<double>(bytes) / 1e6, 0, 'f', 1);
}

QString toText(PixelSize size)
{
    return u"%1 × %2"_s.arg(size.width).arg(size.height);
}

} // namespace viewfit
