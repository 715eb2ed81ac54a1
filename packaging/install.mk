# make install, make uninstall. Neither touches an index, and neither switches a timer on.
PREFIX ?= /usr/local
UNITDIR ?= $(PREFIX)/lib/systemd/system
# logq reads /etc/logq whatever the prefix. An install elsewhere, such as in a home folder, leaves /etc alone.
SITE_CONFIG := $(if $(filter /usr /usr/local,$(PREFIX:/=)),$(DESTDIR)/etc/logq)

TO = $(DESTDIR)$(PREFIX)
PROGRAMS := packaging/clush/logq-pull packaging/slurm/logq-backfill
MAN_PAGES := $(wildcard packaging/man/*)
UNITS := $(wildcard packaging/systemd/*)
EXAMPLES := packaging/logq.yaml packaging/logq.cron $(wildcard packaging/rsyslog/*)

# $(call fill_in,FILES,FOLDER)
fill_in = install -d "$(2)" && for file in $(1); do \
	sed 's|@BINDIR@|$(PREFIX)/bin|g; s|@VERSION@|$(VERSION)|g' $$file > "$(2)/$${file\#\#*/}" && \
	chmod 644 "$(2)/$${file\#\#*/}" || exit 1; done

.PHONY: install uninstall
install: $(BUILD)/logq
	install -D -m 755 -t "$(TO)/bin" $< $(PROGRAMS)
	install -D -m 644 packaging/logq.bash "$(TO)/share/bash-completion/completions/logq"
	install -D -m 644 -t "$(TO)/share/doc/logq" $(wildcard README.md docs/*.md)
	@$(call fill_in,$(filter %.1,$(MAN_PAGES)),$(TO)/share/man/man1)
	@$(call fill_in,$(filter %.5,$(MAN_PAGES)),$(TO)/share/man/man5)
	@$(call fill_in,$(EXAMPLES),$(TO)/share/logq)
	install -m 755 -t "$(TO)/share/logq" $(wildcard packaging/alerts/*)
	@$(call fill_in,$(UNITS),$(DESTDIR)$(UNITDIR))
ifneq ($(SITE_CONFIG),)
	install -d "$(SITE_CONFIG)/rules.d"
	test -e "$(SITE_CONFIG)/logq.yaml" || install -m 644 packaging/logq.yaml "$(SITE_CONFIG)"
endif

uninstall:
	rm -f $(foreach file,logq $(notdir $(PROGRAMS)),"$(TO)/bin/$(file)") "$(TO)/share/bash-completion/completions/logq" \
		$(foreach file,$(notdir $(MAN_PAGES)),"$(TO)/share/man/man$(subst .,,$(suffix $(file)))/$(file)") \
		$(foreach file,$(notdir $(UNITS)),"$(DESTDIR)$(UNITDIR)/$(file)")
	rm -rf "$(TO)/share/logq" "$(TO)/share/doc/logq"
