//go:build full && linux

package browsers

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// newProfile makes a scratch profile with Firefox's own traffic switched off.
// Anything that these settings miss goes to a proxy that refuses it.
func newProfile(t *testing.T) string {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("refused a request for %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	proxyPort := proxy.Listener.Addr().(*net.TCPAddr).Port

	prefs := map[string]any{
		"marionette.port":                          0, // any that is free
		"network.proxy.type":                       1,
		"network.proxy.http":                       "127.0.0.1",
		"network.proxy.http_port":                  proxyPort,
		"network.proxy.ssl":                        "127.0.0.1",
		"network.proxy.ssl_port":                   proxyPort,
		"network.trr.mode":                         5, // no DNS over HTTPS
		"services.settings.server":                 "data:,#remote-settings-dummy/v1",
		"browser.region.network.url":               "",
		"browser.startup.homepage_override.mstone": "ignore",
		"browser.startup.page":                     0,
	}
	for _, name := range strings.Fields(`
		app.normandy.enabled app.update.auto extensions.update.enabled extensions.systemAddon.update.enabled
		extensions.getAddons.cache.enabled extensions.blocklist.enabled media.gmp-manager.updateEnabled browser.search.update
		datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled datareporting.usage.uploadEnabled
		toolkit.telemetry.enabled toolkit.telemetry.unified
		network.captive-portal-service.enabled network.connectivity-service.enabled dom.push.connection.enabled
		browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled browser.safebrowsing.downloads.enabled
		browser.safebrowsing.blockedURIs.enabled browser.safebrowsing.update.enabled browser.region.update.enabled
		browser.newtabpage.enabled browser.newtab.preload browser.topsites.contile.enabled
		network.proxy.failover_direct network.proxy.allow_bypass`) {
		prefs[name] = false
	}
	var text strings.Builder
	for name, value := range prefs {
		fmt.Fprintf(&text, "user_pref(%q, %#v);\n", name, value)
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(text.String()), 0o644); err != nil {
		t.Fatal(err)
	}
	return profile
}
