#include "app/window/panels/editor/line_form.h"

#include "app/render/paint/paths.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/length_edit.h"
#include "app/window/kit/on_event.h"
#include "app/window/kit/theme.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/by_hand/drawing.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/rules/catalogue.h"

namespace terrain {
namespace {

void take_width(LengthEdit& field, WindowParts& parts) {
  if (!field.isModified()) return;
  field.setModified(false);
  try {
    if (std::optional<Brush> brush = parts.editor.brush()) {
      brush->width = field.length(kNarrowestRoute, brush->route.empty() ? kThickestWall : kWidestRoute);
      parts.editor.set_brush(*brush);
    } else if (const Route* route = parts.selection.route()) {
      parts.editor.apply({SetRouteWidth{route->id, field.length(kNarrowestRoute, kWidestRoute)}}, Motion::Instant);
    }
  } catch (const ChoiceError& error) {
    emit parts.board.requests().objected(QString::fromUtf8(error.what()));
  }
  if (field.hasFocus()) parts.board.setFocus();
}

}  // namespace

QWidget* new_line_form(WindowParts& parts, QWidget* parent) {
  auto* form = new QWidget(parent);
  auto* kinds = new QWidget(form);
  QBoxLayout* row = packed(new_row({}, kinds), 3);
  for (const Shared<RouteKind>& kind : route_kinds()) {
    QPushButton* button = on_click(new_button(to_qt(capitalised(kind->id)), kinds, "tight"), [&parts, kind] {
      parts.editor.set_brush({Drawn::AsLine, {}, kind->id, usual_width_on(parts.plan().board, kind->id)});
      parts.board.setFocus();
    });
    button->setCheckable(true);
    row->addWidget(button, 1);
    follow(parts.editor, &Editor::changed, *button,
           [button, kind, &parts] { button->setChecked(parts.editor.brush().value_or(Brush()).route == kind->id); });
  }
  auto* width = with_name(new LengthEdit(tr("Width"), 0, {}, form), "line-width", tr("Width"));
  type_over_on_focus(*width);
  QObject::connect(width, &QLineEdit::editingFinished, form, [width, &parts] { take_width(*width, parts); });
  packed(new_column({kinds, new_row({new QLabel(tr("Width"), form), width, Stretched{}})}, form), 4);
  follow(parts.editor, &Editor::changed, *form, [=, &parts] {
    const std::optional<Brush> brush = parts.editor.brush();
    const Route* route = parts.selection.route();
    form->setVisible(brush ? brush->drawn == Drawn::AsLine : route != nullptr);
    kinds->setVisible(brush && parts.plan().info().has_drawn_routes);
    width->set_length(route != nullptr ? route->width : brush.value_or(Brush()).width, parts.plan().board.unit);
  });
  return form;
}

}  // namespace terrain
