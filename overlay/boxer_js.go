package overlay

import (
	"slices"
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// boxerPage edits the player's own boxer. Its form lists the choices.
type boxerPage struct {
	*overlay
	name    element
	atFirst engine.Avatar // what Undo goes back to
	rand    *engine.Rand
}

func startBoxer(o *overlay, portrait engine.Definition) {
	b := &boxerPage{
		overlay: o, name: find("#name"), atFirst: o.page.Settings().Avatar,
		rand: engine.NewRand(uint64(js.Global().Get("Date").Call("now").Float())),
	}
	b.unlockGear()
	o.on(find("#boxer-form"), "submit", func(event js.Value) { event.Call("preventDefault") })
	o.on(b.name, "input", func(js.Value) { b.rename() })
	for _, trait := range engine.Traits() {
		for _, choice := range choicesOf(trait) {
			o.on(choice, "change", func(js.Value) { b.save(b.avatar().With(trait, choice.value())) })
		}
	}
	o.onClick("#surprise", b.surprise)
	o.onClick("#suggest", b.suggestName)
	o.onClick("#undo", func() {
		b.replace(b.atFirst)
		o.announcer.say(text.Join("Changes undone.", b.description()))
	})
	b.show()
	o.page.OnChange(b.show)
	o.page.Exhibit(portrait, find("#portrait").Value)
}

func choicesOf(trait engine.Trait) []element {
	return findAll(`[name="` + trait.String() + `"]:enabled`)
}

// unlockGear adds to the wardrobe what the player has won in their career.
func (b *boxerPage) unlockGear() {
	if b.career == nil {
		return
	}
	for _, card := range b.career.Poster(b.shelf()).Cards {
		if card.Beaten || b.atFirst.Choice(card.Trait) == card.Gear {
			gear := find(`[data-gear="` + card.Gear + `"]`)
			gear.show(true)
			gear.find("input").flag("disabled", false)
		}
	}
}

func (b *boxerPage) avatar() engine.Avatar { return b.page.Settings().Avatar }

func (b *boxerPage) save(avatar engine.Avatar) {
	settings := b.page.Settings()
	settings.Avatar = avatar
	b.page.SetSettings(settings)
}

// replace is save for a change that also overrules what has been typed.
func (b *boxerPage) replace(avatar engine.Avatar) {
	b.showProblem("")
	b.save(avatar)
}

// rename leaves a name that is refused in its box, to be put right.
func (b *boxerPage) rename() {
	avatar := b.avatar()
	name := engine.TidyName(b.name.value())
	if problem := wording.NameProblem(name, avatar.Name, web.Characters); problem != "" {
		b.showProblem(problem)
		return
	}
	avatar.Name = name
	b.replace(avatar)
}

func (b *boxerPage) showProblem(problem string) {
	notice := find("#name-problem")
	if !notice.visible() { // once, and not at every key
		b.announcer.say(problem)
	}
	b.writeOrHide(notice, problem)
	b.name.SetAttribute("aria-invalid", strconv.FormatBool(problem != ""))
}

func (b *boxerPage) suggestName() {
	avatar := b.avatar()
	avatar.Name = form.RingName(b.rand, b.page.Words, avatar.Name)
	b.replace(avatar)
	b.announcer.say(text.Verbatim(avatar.Name))
}

func (b *boxerPage) surprise() {
	b.save(form.Surprise(b.rand, b.avatar(), func(trait engine.Trait) (names []string) {
		for _, choice := range choicesOf(trait) {
			names = append(names, choice.value())
		}
		return names
	}))
	b.announcer.say(b.description())
}

func (b *boxerPage) show() {
	avatar := b.avatar()
	for _, trait := range engine.Traits() {
		choices := choicesOf(trait)
		chosen := slices.IndexFunc(choices, func(e element) bool { return e.value() == avatar.Choice(trait) })
		choices[max(chosen, 0)].check(true)
	}
	typed := engine.TidyName(b.name.value())
	if typed != avatar.Name && b.name.GetAttribute("aria-invalid") != "true" {
		b.name.Set("value", avatar.Name)
	}
	b.writeAttribute(find("#portrait"), "aria-label", text.Join("Your boxer.", b.description()))
}

// description is the picture in words.
func (b *boxerPage) description() string {
	var lines []string
	for _, group := range findAll("#boxer-form fieldset") {
		trait := text.Verbatim(group.find("legend").TextContent())
		choice := text.Verbatim(group.find(":checked").GetAttribute("data-title"))
		lines = append(lines, text.Fill("{$trait}: {$choice}.", trait, choice))
	}
	return text.Join(lines...)
}
