# make deb, make rpm. Each builds from a fresh copy of the sources, with the distribution's compiler flags.
SOURCES := Makefile LICENSE $(wildcard README.md) core patterns diagnose index ingest query cli rules.d tools docs packaging \
	samples tests
TARBALL := $(BUILD)/logq-$(VERSION).tar.gz
DEB_TREE := $(BUILD)/deb/logq-$(VERSION)
# This make's variables and job slots must not reach the one that the package's tools start.
ALONE := env -u MAKEFLAGS -u MAKELEVEL -u MFLAGS -u BUILD

.PHONY: dist deb rpm
dist:
	@mkdir -p $(BUILD)
	tar -czf $(TARBALL) --owner=0 --group=0 --exclude=__pycache__ --transform='s|^|logq-$(VERSION)/|' $(SOURCES)

deb: dist
	rm -rf $(BUILD)/deb && mkdir $(BUILD)/deb && tar -xzf $(TARBALL) -C $(BUILD)/deb
	cp -r packaging/debian $(DEB_TREE)
	sed -i 's|@VERSION@|$(VERSION)|' $(DEB_TREE)/debian/changelog
	cd $(DEB_TREE) && $(ALONE) dpkg-buildpackage --build=binary --no-sign
	lintian --fail-on error $(BUILD)/deb/*.changes
	cp $(BUILD)/deb/logq_*.deb $(BUILD)

# Where dpkg has installed the libraries, rpm's database does not know of them.
rpm: dist
	rm -rf $(BUILD)/rpm && mkdir $(BUILD)/rpm
	sed 's|@VERSION@|$(VERSION)|' packaging/logq.spec > $(BUILD)/rpm/logq.spec
	$(ALONE) rpmbuild -bb $(if $(wildcard /etc/debian_version),--nodeps) \
		--define '_topdir $(abspath $(BUILD)/rpm)' --define '_sourcedir $(abspath $(BUILD))' $(BUILD)/rpm/logq.spec
	cp $(BUILD)/rpm/RPMS/*/logq-$(VERSION)-*.rpm $(BUILD)
