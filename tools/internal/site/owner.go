package site

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

// owner returns what the site's own file says, where the options do not override it.
func (o Options) owner() (owner config.Site, err error) {
	if o.Folder != "" {
		choices := config.Choices{Games: gamelist.Names(o.Games)}
		if choices.Languages, err = catalogue.Codes(o.trees()...); err != nil {
			return owner, err
		}
		if owner, err = config.Load(o.Folder, choices); err != nil {
			return owner, err
		}
	}
	if o.Only != "" {
		owner.Games = nil
	}
	if len(o.Languages) > 0 {
		owner.Languages = o.Languages
	}
	if o.BaseURL != nil {
		owner.BaseURL = *o.BaseURL
	}
	if o.WithSources != nil {
		owner.NoSources = !*o.WithSources
	}
	if o.Host != "" {
		owner.BaseURL, owner.NoSources = "", true
	}
	return owner, nil
}

// checkList returns why a module's games cannot be a site, if they cannot.
func checkList(games []engine.Definition) error {
	if len(games) == 0 {
		return fmt.Errorf("%s lists no games yet. To start one: go tool arcade new NAME", module.GameList)
	}
	listed := map[string]bool{}
	for _, def := range games {
		if listed[def.Name] {
			return fmt.Errorf("%s lists two games named %q; each needs a name of its own", module.GameList, def.Name)
		}
		listed[def.Name] = true
	}
	return nil
}

// chosenGames returns the games to build, in the lobby's order.
func (o Options) chosenGames(owner config.Site) (games []engine.Definition, err error) {
	switch games = o.Games; {
	case o.Only != "":
		if games, err = gamelist.Choose(o.Games, o.Only); err != nil {
			return nil, fmt.Errorf("-games: %w", err)
		}
	case owner.Games != nil:
		games = gamelist.InOrder(o.Games, owner.Games)
	}
	if o.Host != "" && len(games) != 1 {
		return nil, fmt.Errorf("-host %s takes exactly one game, not %d. Name it, as in -games %s",
			o.Host, len(games), games[0].Name)
	}
	return games, nil
}

func addBrand(assets Files, owner config.Site) {
	if owner.Logo != nil {
		assets[pages.LogoName(owner.Logo)] = owner.Logo.Data
	}
	if owner.Colours != nil {
		assets[pages.ThemeName] = owner.Colours.Stylesheet()
	}
}
