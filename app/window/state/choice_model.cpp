#include "app/window/state/choice_model.h"

#include <algorithm>

#include "app/render/paint/palette.h"
#include "core/base/find.h"
#include "core/play/step_view.h"

namespace terrain {
namespace {

QImage shading_of(const std::optional<LegalGround>& ground) {
  if (!ground) return {};
  constexpr int kEnlargement = 6;
  QImage mask(ground->columns, ground->rows, QImage::Format_Grayscale8);
  int spot = 0;
  for (const bool is_legal : ground->is_legal) {
    mask.scanLine(spot / ground->columns)[spot % ground->columns] = is_legal ? 255 : 0;
    ++spot;
  }
  // Blurring the mesh and then sharpening it again rounds off its steps.
  const auto resized = [](const QImage& image, QSize size) {
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  };
  const QImage blurred = resized(resized(resized(mask, mask.size() * 2), mask.size()), mask.size() * kEnlargement)
                             .convertToFormat(QImage::Format_Grayscale8);
  QImage shading(blurred.constBits(), blurred.width(), blurred.height(), blurred.bytesPerLine(),
                 QImage::Format_Indexed8);
  QList<QRgb> shades;
  for (int grey = 0; grey < 256; ++grey)
    shades << palette::faded(
                  palette::mixed({0x20, 0x22, 0x18}, {0xFF, 0xFC, 0xD8}, std::clamp((grey - 108) / 40.0, 0.0, 1.0)),
                  0.3)
                  .rgba();
  shading.setColorTable(shades);
  return shading.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

bool concerns(const Offer& offer, std::optional<Square> square) { return is_among(square, offer.squares); }

}  // namespace

ChoiceModel::ChoiceModel(Session& session) : session_(session) {
  connect(&session, &Session::changed, this, &ChoiceModel::ask);
  ask();
}

void ChoiceModel::ask() {
  const std::optional<Prompt>& next = session_.status().next;
  prompt_ = next && next->needs_thought() ? next : std::nullopt;
  picked_card_.reset();
  tables_.clear();
  tables_job_.cancel();
  if (prompt() != nullptr && std::ranges::any_of(choice().offers, &Offer::shows_table)) finish_tables();
  choose(0);
}

void ChoiceModel::finish_tables() {
  tables_job_.start([this, plan = session_.plan(), offers = choice().offers](const Progress& progress) {
    for (std::size_t offer = 0; offer < offers.size(); ++offer) {
      if (!offers[offer].shows_table) continue;
      progress.post([this, offer, table = Snapshot(apply_actions(plan, {ChooseOffer{offers[offer].id}, FinishAll{}}))] {
        tables_.emplace(offer, table);
        if (offer == chosen_) preview_ = table;
        emit changed();
      });
    }
  });
}

void ChoiceModel::choose(std::size_t offer) {
  chosen_ = offer;
  preview_.reset();
  shading_ = {};
  shading_job_.cancel();
  if (tables_.contains(offer)) {
    preview_ = tables_.at(offer);
  } else if (prompt() != nullptr && !chosen().shows_table && choice().shows != Choose::Shows::Nothing) {
    const Plan& result = preview_.emplace(apply_action(session_.plan(), next_action())).plan;
    if (takes_spot()) shade(result);
  }
  emit changed();
}

void ChoiceModel::shade(const Plan& result) {
  shading_job_.start(
      [result, key = prompt()->key](const Progress& /*progress*/) { return shading_of(legal_ground(result, key)); },
      [this](QImage shading) {
        shading_ = std::move(shading);
        emit shaded();
      });
}

bool ChoiceModel::takes_spot() const {
  return preview() != nullptr && !chosen().shows_table && preview()->plan.log.back()->type == LogEntry::Type::Place;
}

CardChoices ChoiceModel::cards() const {
  using enum CardButton::Does;
  if (prompt() == nullptr) return {};
  CardChoices cards{picked_card_, {}, {}, chosen().squares};
  for (const Offer& offer : choice().offers) {
    const bool is_open = !picked_card_ || concerns(offer, picked_card_);
    for (const Square square : offer.squares) {
      if (is_open) cards.lit.insert(square);
      if (offer.squares.size() == 1) {
        cards.buttons.insert({square, Turn});
      } else if (is_open && square != picked_card_) {
        cards.buttons.insert({square, picked_card_ ? FinishSwap : BeginSwap});
      }
    }
  }
  return cards;
}

void ChoiceModel::turn_card(Square square) {
  const std::vector<Offer>& offers = choice().offers;
  const auto turns_it = [square](const Offer& offer) { return offer.squares == std::vector{square}; };
  const auto next = std::ranges::find_if(
      offers.begin() + (turns_it(chosen()) ? static_cast<std::ptrdiff_t>(chosen_) + 1 : 0), offers.end(), turns_it);
  picked_card_.reset();
  choose(next == offers.end() ? 0 : static_cast<std::size_t>(next - offers.begin()));
}

bool ChoiceModel::is_prominent(const Offer& offer) const {
  if (&offer == &chosen() || &offer == choice().offers.data()) return true;
  return !offer.minor && offer.squares.empty();
}

void ChoiceModel::pick_card(std::optional<Square> square) {
  if (prompt() == nullptr) return;
  const std::vector<Offer>& offers = choice().offers;
  const auto swap = std::ranges::find_if(offers, [&](const Offer& offer) {
    return square != picked_card_ && concerns(offer, square) && concerns(offer, picked_card_);
  });
  if (swap != offers.end()) {
    session_.perform(ChooseOffer{swap->id});
    return;
  }
  const auto is_own = [&](const Offer& offer) { return concerns(offer, square); };
  if (!square || (square != picked_card_ && chosen().squares != std::vector{*square})) {
    picked_card_ = std::ranges::any_of(offers, is_own) ? square : std::nullopt;
    choose(0);
    return;
  }
  turn_card(*square);
}

Action ChoiceModel::next_action() const {
  return prompt() != nullptr ? Action(ChooseOffer{chosen().id}) : Action(NextStep{});
}

}  // namespace terrain
