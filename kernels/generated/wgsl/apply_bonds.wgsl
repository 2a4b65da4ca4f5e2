@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(38) var<storage, read> rheologies_: array<vec4u>;
@group(0) @binding(39) var<storage, read> point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read> heat_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(45) var<storage, read_write> bonds_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> bond_state_: array<vec4u>;
@group(0) @binding(47) var<storage, read> bond_traits_: array<vec4u>;
@group(0) @binding(48) var<storage, read_write> bond_traits_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[16u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[21u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[19u].x;
			let v16 = ((v11.w >> 24u) & 15u);
			let v17 = v15 + v16 * 3u;
			let v18 = rheologies_[v17];
			var v19 = true;
			if (!(bitcast<f32>(v18.x) == 0f)) {
				let v20 = signature_[10u].x;
				let v21 = v20 + v16 * 6u;
				let v22 = signature_[19u].z;
				let v23 = v22 + v6;
				let v24 = point_[v23];
				let v25 = bitcast<f32>(v24.x);
				let v26 = bitcast<f32>(v24.y);
				let v27 = bitcast<f32>(v24.z);
				let v28 = signature_[23u].z;
				let v29 = v28 + v6;
				let v30 = bond_traits_[v29];
				let v31 = bitcast<f32>(v30.x);
				let v32 = bitcast<f32>(v30.y);
				let v33 = bitcast<f32>(v30.z);
				let v34 = bitcast<f32>(v30.w);
				let v35 = signature_[23u].x;
				let v36 = v35 + v6 * 2u;
				let v37 = bond_state_[v36];
				let v38 = bitcast<f32>(v37.x);
				let v39 = bitcast<f32>(v37.y);
				let v40 = bitcast<f32>(v37.z);
				let v41 = bitcast<f32>(v37.w);
				let v42 = bond_state_[v36 + 1u];
				let v43 = bitcast<f32>(v42.x);
				let v44 = bitcast<f32>(v42.y);
				let v45 = signature_[22u].z;
				let v46 = signature_[18u].z;
				let v47 = v45 + u32(i32((v6 << 4u)) >> 4u);
				let v48 = (v46 << 2u);
				var v49 = 0f;
				var v50 = 0f;
				var v51 = 0f;
				var v52 = 0f;
				var v53 = 0f;
				var v54 = 0f;
				var v55 = 0f;
				var v56 = 1e-06f;
				var v57 = 0f;
				if (v42.z != 0u) {
					let v58 = min(v34, 0f);
					let v59 = min((bitcast<f32>(signature_[1u].x) / 0.04f), 1f);
					let v60 = (0.5f / bitcast<f32>(signature_[0u].z));
					var v61 = 0u;
					var v62 = 0f;
					var v63 = 0f;
					var v64 = 0f;
					var v65 = 0f;
					var v66 = 0f;
					var v67 = 0f;
					var v68 = 0f;
					var v69 = 0f;
					var v70 = 0f;
					var v71 = 0f;
					var v72 = 0f;
					var v73 = f32();
					var v74 = f32();
					var v75 = f32();
					var v76 = f32();
					var v77 = f32();
					var v78 = f32();
					var v79 = f32();
					var v80 = f32();
					var v81 = f32();
					var v82 = f32();
					var v83 = f32();
					loop {
						let v84 = v61;
						let v85 = v62;
						let v86 = v63;
						let v87 = v64;
						let v88 = v65;
						let v89 = v66;
						let v90 = v67;
						let v91 = v68;
						let v92 = v69;
						let v93 = v70;
						let v94 = v71;
						let v95 = v72;
						let v96 = ((v84 >> 3u) * 6u);
						let v97 = v47 + u32(i32(((v96 + 5u) * v48)) >> 2u);
						let v98 = bonds_[v97];
						let v99 = v47 + u32(i32(((v96 + 3u) * v48)) >> 2u);
						let v100 = bonds_[v99];
						let v101 = bitcast<f32>(v100.w);
						let v102 = bitcast<f32>(v100.z);
						let v103 = bitcast<f32>(v100.y);
						let v104 = bitcast<f32>(v100.x);
						let v105 = v47 + u32(i32(((v96 | 1u) * v48)) >> 2u);
						let v106 = bonds_[v105];
						let v107 = v47 + u32(i32(((v96 + 4u) * v48)) >> 2u);
						let v108 = bonds_[v107];
						let v109 = v47 + u32(i32(((v96 + 2u) * v48)) >> 2u);
						let v110 = bonds_[v109];
						let v111 = bitcast<f32>(v110.w);
						let v112 = bitcast<f32>(v110.z);
						let v113 = bitcast<f32>(v110.y);
						let v114 = bitcast<f32>(v110.x);
						let v115 = v47 + u32(i32((v96 * v48)) >> 2u);
						let v116 = bonds_[v115];
						let v117 = v22 + v116.x;
						let v118 = point_[v117];
						let v119 = (v60 * (bitcast<f32>(v118.x) - v25));
						let v120 = (v60 * (bitcast<f32>(v118.y) - v26));
						let v121 = (v60 * (bitcast<f32>(v118.z) - v27));
						let v122 = v28 + v116.x;
						let v123 = bond_traits_[v122];
						let v124 = bitcast<f32>(v123.z);
						let v125 = bitcast<f32>(v123.w);
						let v126 = min(bitcast<f32>(v123.x), v31);
						let v127 = min(bitcast<f32>(v123.y), v32);
						let v128 = min(v124, v33);
						let v129 = (((v121 * v121) + ((v119 * v119) + (v120 * v120))) + 1e-12f);
						let v130 = inverseSqrt(v129);
						let v131 = (v129 * v130);
						let v132 = max(v114, (0f - v114));
						let v133 = ((1f - v126) * (v132 * ((v58 + min(v125, 0f)) * (-0.5f))));
						let v134 = (v131 - v132);
						let v135 = min(((v126 * v134) + v133), max(v134, (v131 + (-0.85f))));
						let v136 = select(0f, select(1f, 0f, (v135 > (v132 * (v128 * select(5f, 1f, (max(v124, v33) > v128)))))), ((v131 < 3.5f) & (v114 > 0f)));
						let v137 = ((v135 * v136) + (max(min(v135, 0f), (0f - (max(min(v125, v34), 0f) / (v127 + 1e-20f)))) * (1f - v136)));
						let v138 = (v132 + (v134 - v137));
						let v139 = select(0f, 1f, ((v132 > 0f) & (v138 < 1.838f)));
						let v140 = ((bitcast<f32>(v108.x) * v126) + v133);
						let v141 = ((v140 + (v59 * (v137 - v140))) * (v136 * v139));
						let v142 = ((1f - ((v138 * v138) * 0.29601175f)) * v139);
						let v143 = (v130 * ((v127 * v142) * (v137 + ((v137 - v141) * 0.3f))));
						let v144 = (v119 * v143);
						let v145 = (v120 * v143);
						let v146 = (v121 * v143);
						let v147 = (v119 * 0.5f);
						let v148 = (v120 * 0.5f);
						let v149 = (v121 * 0.5f);
						let v150 = (v138 * v142);
						let v151 = v22 + v116.y;
						let v152 = point_[v151];
						let v153 = (v60 * (bitcast<f32>(v152.x) - v25));
						let v154 = (v60 * (bitcast<f32>(v152.y) - v26));
						let v155 = (v60 * (bitcast<f32>(v152.z) - v27));
						let v156 = v28 + v116.y;
						let v157 = bond_traits_[v156];
						let v158 = bitcast<f32>(v157.z);
						let v159 = bitcast<f32>(v157.w);
						let v160 = min(bitcast<f32>(v157.x), v31);
						let v161 = min(bitcast<f32>(v157.y), v32);
						let v162 = min(v158, v33);
						let v163 = (((v155 * v155) + ((v153 * v153) + (v154 * v154))) + 1e-12f);
						let v164 = inverseSqrt(v163);
						let v165 = (v163 * v164);
						let v166 = max(v113, (0f - v113));
						let v167 = ((1f - v160) * (v166 * ((v58 + min(v159, 0f)) * (-0.5f))));
						let v168 = (v165 - v166);
						let v169 = min(((v160 * v168) + v167), max(v168, (v165 + (-0.85f))));
						let v170 = select(0f, select(1f, 0f, (v169 > (v166 * (v162 * select(5f, 1f, (max(v158, v33) > v162)))))), ((v165 < 3.5f) & (v113 > 0f)));
						let v171 = ((v169 * v170) + (max(min(v169, 0f), (0f - (max(min(v159, v34), 0f) / (v161 + 1e-20f)))) * (1f - v170)));
						let v172 = (v166 + (v168 - v171));
						let v173 = select(0f, 1f, ((v166 > 0f) & (v172 < 1.838f)));
						let v174 = ((bitcast<f32>(v108.y) * v160) + v167);
						let v175 = ((v174 + (v59 * (v171 - v174))) * (v170 * v173));
						let v176 = ((1f - ((v172 * v172) * 0.29601175f)) * v173);
						let v177 = (v164 * ((v161 * v176) * (v171 + ((v171 - v175) * 0.3f))));
						let v178 = (v153 * v177);
						let v179 = (v154 * v177);
						let v180 = (v155 * v177);
						let v181 = (v153 * 0.5f);
						let v182 = (v154 * 0.5f);
						let v183 = (v155 * 0.5f);
						let v184 = (v172 * v176);
						let v185 = v22 + v116.z;
						let v186 = point_[v185];
						let v187 = (v60 * (bitcast<f32>(v186.x) - v25));
						let v188 = (v60 * (bitcast<f32>(v186.y) - v26));
						let v189 = (v60 * (bitcast<f32>(v186.z) - v27));
						let v190 = v28 + v116.z;
						let v191 = bond_traits_[v190];
						let v192 = bitcast<f32>(v191.z);
						let v193 = bitcast<f32>(v191.w);
						let v194 = min(bitcast<f32>(v191.x), v31);
						let v195 = min(bitcast<f32>(v191.y), v32);
						let v196 = min(v192, v33);
						let v197 = (((v189 * v189) + ((v187 * v187) + (v188 * v188))) + 1e-12f);
						let v198 = inverseSqrt(v197);
						let v199 = (v197 * v198);
						let v200 = max(v112, (0f - v112));
						let v201 = ((1f - v194) * (v200 * ((v58 + min(v193, 0f)) * (-0.5f))));
						let v202 = (v199 - v200);
						let v203 = min(((v194 * v202) + v201), max(v202, (v199 + (-0.85f))));
						let v204 = select(0f, select(1f, 0f, (v203 > (v200 * (v196 * select(5f, 1f, (max(v192, v33) > v196)))))), ((v199 < 3.5f) & (v112 > 0f)));
						let v205 = ((v203 * v204) + (max(min(v203, 0f), (0f - (max(min(v193, v34), 0f) / (v195 + 1e-20f)))) * (1f - v204)));
						let v206 = (v200 + (v202 - v205));
						let v207 = select(0f, 1f, ((v200 > 0f) & (v206 < 1.838f)));
						let v208 = ((bitcast<f32>(v108.z) * v194) + v201);
						let v209 = ((v208 + (v59 * (v205 - v208))) * (v204 * v207));
						let v210 = ((1f - ((v206 * v206) * 0.29601175f)) * v207);
						let v211 = (v198 * ((v195 * v210) * (v205 + ((v205 - v209) * 0.3f))));
						let v212 = (v187 * v211);
						let v213 = (v188 * v211);
						let v214 = (v189 * v211);
						let v215 = (v187 * 0.5f);
						let v216 = (v188 * 0.5f);
						let v217 = (v189 * 0.5f);
						let v218 = (v206 * v210);
						let v219 = v22 + v116.w;
						let v220 = point_[v219];
						let v221 = (v60 * (bitcast<f32>(v220.x) - v25));
						let v222 = (v60 * (bitcast<f32>(v220.y) - v26));
						let v223 = (v60 * (bitcast<f32>(v220.z) - v27));
						let v224 = v28 + v116.w;
						let v225 = bond_traits_[v224];
						let v226 = bitcast<f32>(v225.z);
						let v227 = bitcast<f32>(v225.w);
						let v228 = min(bitcast<f32>(v225.x), v31);
						let v229 = min(bitcast<f32>(v225.y), v32);
						let v230 = min(v226, v33);
						let v231 = (((v223 * v223) + ((v221 * v221) + (v222 * v222))) + 1e-12f);
						let v232 = inverseSqrt(v231);
						let v233 = (v231 * v232);
						let v234 = max(v111, (0f - v111));
						let v235 = ((1f - v228) * (v234 * ((v58 + min(v227, 0f)) * (-0.5f))));
						let v236 = (v233 - v234);
						let v237 = min(((v228 * v236) + v235), max(v236, (v233 + (-0.85f))));
						let v238 = select(0f, select(1f, 0f, (v237 > (v234 * (v230 * select(5f, 1f, (max(v226, v33) > v230)))))), ((v233 < 3.5f) & (v111 > 0f)));
						let v239 = ((v237 * v238) + (max(min(v237, 0f), (0f - (max(min(v227, v34), 0f) / (v229 + 1e-20f)))) * (1f - v238)));
						let v240 = (v234 + (v236 - v239));
						let v241 = select(0f, 1f, ((v234 > 0f) & (v240 < 1.838f)));
						let v242 = ((bitcast<f32>(v108.w) * v228) + v235);
						let v243 = ((v242 + (v59 * (v239 - v242))) * (v238 * v241));
						let v244 = ((1f - ((v240 * v240) * 0.29601175f)) * v241);
						let v245 = (v232 * ((v229 * v244) * (v239 + ((v239 - v243) * 0.3f))));
						let v246 = (v221 * v245);
						let v247 = (v222 * v245);
						let v248 = (v223 * v245);
						let v249 = (v221 * 0.5f);
						let v250 = (v222 * 0.5f);
						let v251 = (v223 * 0.5f);
						let v252 = (v240 * v244);
						let v253 = v22 + v106.x;
						let v254 = point_[v253];
						let v255 = (v60 * (bitcast<f32>(v254.x) - v25));
						let v256 = (v60 * (bitcast<f32>(v254.y) - v26));
						let v257 = (v60 * (bitcast<f32>(v254.z) - v27));
						let v258 = v28 + v106.x;
						let v259 = bond_traits_[v258];
						let v260 = bitcast<f32>(v259.z);
						let v261 = bitcast<f32>(v259.w);
						let v262 = min(bitcast<f32>(v259.x), v31);
						let v263 = min(bitcast<f32>(v259.y), v32);
						let v264 = min(v260, v33);
						let v265 = (((v257 * v257) + ((v255 * v255) + (v256 * v256))) + 1e-12f);
						let v266 = inverseSqrt(v265);
						let v267 = (v265 * v266);
						let v268 = max(v104, (0f - v104));
						let v269 = ((1f - v262) * (v268 * ((v58 + min(v261, 0f)) * (-0.5f))));
						let v270 = (v267 - v268);
						let v271 = min(((v262 * v270) + v269), max(v270, (v267 + (-0.85f))));
						let v272 = select(0f, select(1f, 0f, (v271 > (v268 * (v264 * select(5f, 1f, (max(v260, v33) > v264)))))), ((v267 < 3.5f) & (v104 > 0f)));
						let v273 = ((v271 * v272) + (max(min(v271, 0f), (0f - (max(min(v261, v34), 0f) / (v263 + 1e-20f)))) * (1f - v272)));
						let v274 = (v268 + (v270 - v273));
						let v275 = select(0f, 1f, ((v268 > 0f) & (v274 < 1.838f)));
						let v276 = ((bitcast<f32>(v98.x) * v262) + v269);
						let v277 = ((v276 + (v59 * (v273 - v276))) * (v272 * v275));
						let v278 = ((1f - ((v274 * v274) * 0.29601175f)) * v275);
						let v279 = (v266 * ((v263 * v278) * (v273 + ((v273 - v277) * 0.3f))));
						let v280 = (v255 * v279);
						let v281 = (v256 * v279);
						let v282 = (v257 * v279);
						let v283 = (v255 * 0.5f);
						let v284 = (v256 * 0.5f);
						let v285 = (v257 * 0.5f);
						let v286 = (v274 * v278);
						let v287 = v22 + v106.y;
						let v288 = point_[v287];
						let v289 = (v60 * (bitcast<f32>(v288.x) - v25));
						let v290 = (v60 * (bitcast<f32>(v288.y) - v26));
						let v291 = (v60 * (bitcast<f32>(v288.z) - v27));
						let v292 = v28 + v106.y;
						let v293 = bond_traits_[v292];
						let v294 = bitcast<f32>(v293.z);
						let v295 = bitcast<f32>(v293.w);
						let v296 = min(bitcast<f32>(v293.x), v31);
						let v297 = min(bitcast<f32>(v293.y), v32);
						let v298 = min(v294, v33);
						let v299 = (((v291 * v291) + ((v289 * v289) + (v290 * v290))) + 1e-12f);
						let v300 = inverseSqrt(v299);
						let v301 = (v299 * v300);
						let v302 = max(v103, (0f - v103));
						let v303 = ((1f - v296) * (v302 * ((v58 + min(v295, 0f)) * (-0.5f))));
						let v304 = (v301 - v302);
						let v305 = min(((v296 * v304) + v303), max(v304, (v301 + (-0.85f))));
						let v306 = select(0f, select(1f, 0f, (v305 > (v302 * (v298 * select(5f, 1f, (max(v294, v33) > v298)))))), ((v301 < 3.5f) & (v103 > 0f)));
						let v307 = ((v305 * v306) + (max(min(v305, 0f), (0f - (max(min(v295, v34), 0f) / (v297 + 1e-20f)))) * (1f - v306)));
						let v308 = (v302 + (v304 - v307));
						let v309 = select(0f, 1f, ((v302 > 0f) & (v308 < 1.838f)));
						let v310 = ((bitcast<f32>(v98.y) * v296) + v303);
						let v311 = ((v310 + (v59 * (v307 - v310))) * (v306 * v309));
						let v312 = ((1f - ((v308 * v308) * 0.29601175f)) * v309);
						let v313 = (v300 * ((v297 * v312) * (v307 + ((v307 - v311) * 0.3f))));
						let v314 = (v289 * v313);
						let v315 = (v290 * v313);
						let v316 = (v291 * v313);
						let v317 = (v289 * 0.5f);
						let v318 = (v290 * 0.5f);
						let v319 = (v291 * 0.5f);
						let v320 = (v308 * v312);
						let v321 = v22 + v106.z;
						let v322 = point_[v321];
						let v323 = (v60 * (bitcast<f32>(v322.x) - v25));
						let v324 = (v60 * (bitcast<f32>(v322.y) - v26));
						let v325 = (v60 * (bitcast<f32>(v322.z) - v27));
						let v326 = v28 + v106.z;
						let v327 = bond_traits_[v326];
						let v328 = bitcast<f32>(v327.z);
						let v329 = bitcast<f32>(v327.w);
						let v330 = min(bitcast<f32>(v327.x), v31);
						let v331 = min(bitcast<f32>(v327.y), v32);
						let v332 = min(v328, v33);
						let v333 = (((v325 * v325) + ((v323 * v323) + (v324 * v324))) + 1e-12f);
						let v334 = inverseSqrt(v333);
						let v335 = (v333 * v334);
						let v336 = max(v102, (0f - v102));
						let v337 = ((1f - v330) * (v336 * ((v58 + min(v329, 0f)) * (-0.5f))));
						let v338 = (v335 - v336);
						let v339 = min(((v330 * v338) + v337), max(v338, (v335 + (-0.85f))));
						let v340 = select(0f, select(1f, 0f, (v339 > (v336 * (v332 * select(5f, 1f, (max(v328, v33) > v332)))))), ((v335 < 3.5f) & (v102 > 0f)));
						let v341 = ((v339 * v340) + (max(min(v339, 0f), (0f - (max(min(v329, v34), 0f) / (v331 + 1e-20f)))) * (1f - v340)));
						let v342 = (v336 + (v338 - v341));
						let v343 = select(0f, 1f, ((v336 > 0f) & (v342 < 1.838f)));
						let v344 = ((bitcast<f32>(v98.z) * v330) + v337);
						let v345 = ((v344 + (v59 * (v341 - v344))) * (v340 * v343));
						let v346 = ((1f - ((v342 * v342) * 0.29601175f)) * v343);
						let v347 = (v334 * ((v331 * v346) * (v341 + ((v341 - v345) * 0.3f))));
						let v348 = (v323 * v347);
						let v349 = (v324 * v347);
						let v350 = (v325 * v347);
						let v351 = (v323 * 0.5f);
						let v352 = (v324 * 0.5f);
						let v353 = (v325 * 0.5f);
						let v354 = (v342 * v346);
						let v355 = v22 + v106.w;
						let v356 = point_[v355];
						let v357 = (v60 * (bitcast<f32>(v356.x) - v25));
						let v358 = (v60 * (bitcast<f32>(v356.y) - v26));
						let v359 = (v60 * (bitcast<f32>(v356.z) - v27));
						let v360 = v28 + v106.w;
						let v361 = bond_traits_[v360];
						let v362 = bitcast<f32>(v361.z);
						let v363 = bitcast<f32>(v361.w);
						let v364 = min(bitcast<f32>(v361.x), v31);
						let v365 = min(bitcast<f32>(v361.y), v32);
						let v366 = min(v362, v33);
						let v367 = (((v359 * v359) + ((v357 * v357) + (v358 * v358))) + 1e-12f);
						let v368 = inverseSqrt(v367);
						let v369 = (v367 * v368);
						let v370 = max(v101, (0f - v101));
						let v371 = ((1f - v364) * (v370 * ((v58 + min(v363, 0f)) * (-0.5f))));
						let v372 = (v369 - v370);
						let v373 = min(((v364 * v372) + v371), max(v372, (v369 + (-0.85f))));
						let v374 = select(0f, select(1f, 0f, (v373 > (v370 * (v366 * select(5f, 1f, (max(v362, v33) > v366)))))), ((v369 < 3.5f) & (v101 > 0f)));
						let v375 = ((v373 * v374) + (max(min(v373, 0f), (0f - (max(min(v363, v34), 0f) / (v365 + 1e-20f)))) * (1f - v374)));
						let v376 = (v370 + (v372 - v375));
						let v377 = select(0f, 1f, ((v370 > 0f) & (v376 < 1.838f)));
						let v378 = ((bitcast<f32>(v98.w) * v364) + v371);
						let v379 = ((v378 + (v59 * (v375 - v378))) * (v374 * v377));
						let v380 = ((1f - ((v376 * v376) * 0.29601175f)) * v377);
						let v381 = (v368 * ((v365 * v380) * (v375 + ((v375 - v379) * 0.3f))));
						let v382 = (v357 * v381);
						let v383 = (v358 * v381);
						let v384 = (v359 * v381);
						let v385 = (v357 * 0.5f);
						let v386 = (v358 * 0.5f);
						let v387 = (v359 * 0.5f);
						let v388 = ((((((((v85 + v144) + v178) + v212) + v246) + v280) + v314) + v348) + v382);
						let v389 = ((((((((v86 + v145) + v179) + v213) + v247) + v281) + v315) + v349) + v383);
						let v390 = ((((((((v87 + v146) + v180) + v214) + v248) + v282) + v316) + v350) + v384);
						let v391 = ((((((((v88 + (v147 * v144)) + (v181 * v178)) + (v215 * v212)) + (v249 * v246)) + (v283 * v280)) + (v317 * v314)) + (v351 * v348)) + (v385 * v382));
						let v392 = ((((((((v89 + (v148 * v145)) + (v182 * v179)) + (v216 * v213)) + (v250 * v247)) + (v284 * v281)) + (v318 * v315)) + (v352 * v349)) + (v386 * v383));
						let v393 = ((((((((v90 + (v149 * v146)) + (v183 * v180)) + (v217 * v214)) + (v251 * v248)) + (v285 * v282)) + (v319 * v316)) + (v353 * v350)) + (v387 * v384));
						let v394 = ((((((((v91 + (v148 * v144)) + (v182 * v178)) + (v216 * v212)) + (v250 * v246)) + (v284 * v280)) + (v318 * v314)) + (v352 * v348)) + (v386 * v382));
						let v395 = ((((((((v92 + (v149 * v145)) + (v183 * v179)) + (v217 * v213)) + (v251 * v247)) + (v285 * v281)) + (v319 * v315)) + (v353 * v349)) + (v387 * v383));
						let v396 = ((((((((v93 + (v147 * v146)) + (v181 * v180)) + (v215 * v214)) + (v249 * v248)) + (v283 * v282)) + (v317 * v316)) + (v351 * v350)) + (v385 * v384));
						let v397 = (v376 * v380);
						let v398 = ((((((((v94 + (v138 * v150)) + (v172 * v184)) + (v206 * v218)) + (v240 * v252)) + (v274 * v286)) + (v308 * v320)) + (v342 * v354)) + (v376 * v397));
						let v399 = ((((((((v95 + (v137 * v150)) + (v171 * v184)) + (v205 * v218)) + (v239 * v252)) + (v273 * v286)) + (v307 * v320)) + (v341 * v354)) + (v375 * v397));
						bonds_[v109] = vec4u(bitcast<u32>(((((v136 * 2f) + (-1f)) * v138) * v139)), bitcast<u32>(((((v170 * 2f) + (-1f)) * v172) * v173)), bitcast<u32>(((((v204 * 2f) + (-1f)) * v206) * v207)), bitcast<u32>(((((v238 * 2f) + (-1f)) * v240) * v241)));
						bonds_[v99] = vec4u(bitcast<u32>(((((v272 * 2f) + (-1f)) * v274) * v275)), bitcast<u32>(((((v306 * 2f) + (-1f)) * v308) * v309)), bitcast<u32>(((((v340 * 2f) + (-1f)) * v342) * v343)), bitcast<u32>(((((v374 * 2f) + (-1f)) * v376) * v377)));
						bonds_[v107] = vec4u(bitcast<u32>(v141), bitcast<u32>(v175), bitcast<u32>(v209), bitcast<u32>(v243));
						let v400 = (v84 + 8u);
						bonds_[v97] = vec4u(bitcast<u32>(v277), bitcast<u32>(v311), bitcast<u32>(v345), bitcast<u32>(v379));
						if (!((v84 < 24u) & ((v42.z >> v400) != 0u))) {
							v73 = v388;
							v74 = v389;
							v75 = v390;
							v76 = v391;
							v77 = v392;
							v78 = v393;
							v79 = v394;
							v80 = v395;
							v81 = v396;
							v82 = v398;
							v83 = v399;
							break;
						}
						else {
							v61 = v400;
							v62 = v388;
							v63 = v389;
							v64 = v390;
							v65 = v391;
							v66 = v392;
							v67 = v393;
							v68 = v394;
							v69 = v395;
							v70 = v396;
							v71 = v398;
							v72 = v399;
							continue;
						}
					}
					v49 = v73;
					v50 = v74;
					v51 = v75;
					v52 = v76;
					v53 = v77;
					v54 = v78;
					v55 = ((v81 * v81) + ((v80 * v80) + (v79 * v79)));
					v56 = (v82 + 1e-06f);
					v57 = v83;
				}
				let v401 = (signature_[2u].z == 0u);
				let v402 = (v53 + v52);
				let v403 = select((v402 * 0.5f), v54, v401);
				let v404 = rheologies_[v17 + 2u];
				let v405 = (1f / bitcast<f32>(v404.w));
				let v406 = signature_[22u].x;
				let v407 = v406 * 2u + v6;
				let v408 = density_state_[v407];
				let v409 = bitcast<f32>(v408.x);
				let v410 = bitcast<f32>(signature_[0u].z);
				let v411 = (v410 * 2f);
				let v412 = bitcast<f32>(signature_[16u].z);
				let v413 = (v412 * (max(bitcast<f32>(v408.y), 0f) * v412));
				let v414 = (bitcast<f32>(v404.x) * pow(2f, (v43 * 12.5f)));
				let v415 = min((v43 + ((max((v413 - v414), 0f) / (v412 * v412)) * 0.1f)), 0.35000002f);
				if ((v415 > 0f) & (v409 > 0f)) {
					density_state_[v407].x = bitcast<u32>(max(v409, (v415 + 1f)));
				}
				let v416 = rheologies_[v17 + 1u];
				let v417 = bitcast<f32>(v416.y);
				let v418 = signature_[21u].x;
				var v419 = 2e+01f;
				if (signature_[21u].y != 0u) {
					let v420 = v418 + v6;
					let v421 = heat_[v420];
					v419 = bitcast<f32>(v421.x);
				}
				let v422 = rheologies_[v17 + 1u];
				let v423 = rheologies_[v17];
				let v424 = bitcast<f32>(v423.y);
				let v425 = (bitcast<f32>(v423.z) * pow(2.7182817f, min(max((bitcast<f32>(v422.x) * (v417 - v419)), (-3e+01f)), 3e+01f)));
				let v426 = bitcast<f32>(v423.w);
				let v427 = ((v402 + v403) * 0.33333334f);
				let v428 = (v52 - v427);
				let v429 = (v53 - v427);
				let v430 = (v403 - v427);
				let v431 = ((v405 * 0.85f) * max(sqrt((v55 + (((v430 * v430) + ((v428 * v428) + (v429 * v429))) * 0.5f))), max((v427 * 0.5f), ((v424 / v414) * (-v427)))));
				let v432 = bitcast<f32>(v423.x);
				let v433 = bitcast<f32>(signature_[1u].x);
				let v434 = (v432 * v433);
				let v435 = (v431 + max(((v431 / max(v31, 0.001f)) - (v41 * v405)), 0f));
				let v436 = (v435 - v424);
				var v437 = 1f;
				if (!(v436 <= 0f)) {
					let v438 = (v426 + (-1f));
					var v439 = (v436 / v434);
					var v440 = 0u;
					var v441 = f32();
					loop {
						let v442 = v439;
						let v443 = v440;
						let v444 = (v443 + 1u);
						let v445 = (v436 / (v434 + (v425 * pow(max(v442, 1e-06f), v438))));
						if (v444 == 4u) {
							v441 = v445;
							break;
						}
						else {
							v439 = v445;
							v440 = v444;
							continue;
						}
					}
					v437 = (1f - ((v434 * v441) / v435));
				}
				let v446 = select(v437, min((0.01f / (v433 + 0.01f)), v437), ((v44 > 0f) & (v409 > 1.03f)));
				let v447 = rheologies_[v17 + 2u];
				let v448 = bitcast<f32>(v447.w);
				let v449 = min((v431 * v448), 1e+15f);
				let v450 = max((v44 - v433), 0f);
				let v451 = bitcast<f32>(signature_[1u].w);
				let v452 = bitcast<f32>(signature_[2u].x);
				let v453 = bitcast<f32>(signature_[2u].y);
				let v454 = ((v448 * (bitcast<f32>(v447.z) * 5f)) * (v413 + (v411 * ((bitcast<f32>(materials_[v21 + 1u].x) * 0.2f) * sqrt((((v451 * v451) + (v452 * v452)) + (v453 * v453)))))));
				let v455 = min((v57 / v56), ((v431 * 0.9f) / v432));
				let v456 = rheologies_[v17 + 1u];
				let v457 = signature_[24u].x;
				let v458 = v457 + v6;
				let v459 = bitcast<f32>(materials_[v21 + 1u].x);
				let v460 = (v405 / (v411 * v459));
				let v461 = (v49 * v460);
				let v462 = (v50 * v460);
				let v463 = (v51 * v460);
				let v464 = (v451 + v461);
				let v465 = (v452 + v462);
				let v466 = (v453 + v463);
				let v467 = (v410 * 3.2f);
				bond_traits_next_[v458] = vec4u(bitcast<u32>(min(max(v446, 0f), 1f)), bitcast<u32>((min((select(6.079766f, 16.70252f, v401) / v56), 1.5f) * ((select(2.6316803f, 1.7961361f, v401) * v432) * v448))), bitcast<u32>(((((f32((v42.w >> 16u)) * 1.5258789e-05f) * 0.25f) + 1f) * bitcast<f32>(v456.z))), bitcast<u32>(select(v454, (-v455), ((v455 > 0f) & (v446 < 1f)))));
				var v468 = 0u;
				if (signature_[8u].z != 0u) {
					let v469 = (v433 + bitcast<f32>(signature_[1u].y));
					let v470 = bitcast<f32>(signature_[6u].z);
					let v471 = bitcast<f32>(signature_[6u].w);
					let v472 = bitcast<f32>(signature_[7u].x);
					let v473 = (((v470 * v470) + (v471 * v471)) + (v472 * v472));
					var v474 = f32();
					var v475 = f32();
					var v476 = f32();
					var v477 = f32();
					var v478 = f32();
					var v479 = f32();
					var v480 = f32();
					var v481 = f32();
					var v482 = f32();
					var v483 = true;
					if (!((abs(v469) * v473) < 1e-20f)) {
						let v484 = sqrt(v473);
						let v485 = (v484 * (-v469));
						let v486 = (1f / v484);
						let v487 = (v470 * v486);
						let v488 = (v471 * v486);
						let v489 = (v472 * v486);
						let v490 = (abs(v485) < 0.03f);
						var v491 = f32();
						var v492 = true;
						if (!v490) {
							v491 = sin(v485);
							v492 = false;
						}
						var v493 = v491;
						if v492 {
							v493 = (v485 * (1f - ((v485 * v485) / 6f)));
						}
						let v494 = select((1f - cos(v485)), (v485 * (v493 * 0.5f)), v490);
						let v495 = bitcast<f32>(signature_[2u].w);
						let v496 = bitcast<f32>(signature_[3u].x);
						let v497 = bitcast<f32>(signature_[3u].y);
						let v498 = ((v488 * v497) - (v489 * v496));
						let v499 = ((v489 * v495) - (v487 * v497));
						let v500 = ((v487 * v496) - (v488 * v495));
						let v501 = bitcast<f32>(signature_[3u].z);
						let v502 = bitcast<f32>(signature_[3u].w);
						let v503 = bitcast<f32>(signature_[4u].x);
						let v504 = ((v488 * v503) - (v489 * v502));
						let v505 = ((v489 * v501) - (v487 * v503));
						let v506 = ((v487 * v502) - (v488 * v501));
						let v507 = bitcast<f32>(signature_[4u].y);
						let v508 = bitcast<f32>(signature_[4u].z);
						let v509 = bitcast<f32>(signature_[4u].w);
						let v510 = ((v488 * v509) - (v489 * v508));
						let v511 = ((v489 * v507) - (v487 * v509));
						let v512 = ((v487 * v508) - (v488 * v507));
						v474 = ((v509 + (v493 * v512)) + (v494 * ((v487 * v511) - (v488 * v510))));
						v475 = ((v508 + (v493 * v511)) + (v494 * ((v489 * v510) - (v487 * v512))));
						v476 = ((v507 + (v493 * v510)) + (v494 * ((v488 * v512) - (v489 * v511))));
						v477 = ((v503 + (v493 * v506)) + (v494 * ((v487 * v505) - (v488 * v504))));
						v478 = ((v502 + (v493 * v505)) + (v494 * ((v489 * v504) - (v487 * v506))));
						v479 = ((v501 + (v493 * v504)) + (v494 * ((v488 * v506) - (v489 * v505))));
						v480 = ((v495 + (v493 * v498)) + (v494 * ((v488 * v500) - (v489 * v499))));
						v481 = ((v496 + (v493 * v499)) + (v494 * ((v489 * v498) - (v487 * v500))));
						v482 = ((v497 + (v493 * v500)) + (v494 * ((v487 * v499) - (v488 * v498))));
						v483 = false;
					}
					var v513 = v482;
					var v514 = v481;
					var v515 = v480;
					var v516 = v479;
					var v517 = v478;
					var v518 = v477;
					var v519 = v476;
					var v520 = v475;
					var v521 = v474;
					if v483 {
						v513 = bitcast<f32>(signature_[3u].y);
						v514 = bitcast<f32>(signature_[3u].x);
						v515 = bitcast<f32>(signature_[2u].w);
						v516 = bitcast<f32>(signature_[3u].z);
						v517 = bitcast<f32>(signature_[3u].w);
						v518 = bitcast<f32>(signature_[4u].x);
						v519 = bitcast<f32>(signature_[4u].y);
						v520 = bitcast<f32>(signature_[4u].z);
						v521 = bitcast<f32>(signature_[4u].w);
					}
					let v522 = (v25 - (bitcast<f32>(signature_[5u].x) - (v469 * bitcast<f32>(signature_[5u].w))));
					let v523 = (v26 - (bitcast<f32>(signature_[5u].y) - (v469 * bitcast<f32>(signature_[6u].x))));
					let v524 = (v27 - (bitcast<f32>(signature_[5u].z) - (v469 * bitcast<f32>(signature_[6u].y))));
					let v525 = (((v515 * v522) + (v514 * v523)) + (v513 * v524));
					let v526 = (((v516 * v522) + (v517 * v523)) + (v518 * v524));
					let v527 = (((v519 * v522) + (v520 * v523)) + (v521 * v524));
					let v528 = (bitcast<f32>(signature_[7u].y) - v467);
					let v529 = (bitcast<f32>(signature_[7u].z) - v467);
					let v530 = (bitcast<f32>(signature_[7u].w) - v467);
					var v531 = 0u;
					if (max(max((abs(v525) - v528), (abs(v526) - v529)), (abs(v527) - v530)) > 0f) {
						let v532 = ((((select(0u, 2u, (v526 > v529)) | u32((v526 < (-v529)))) << 2u) | (select(0u, 2u, (v525 > v528)) | u32((v525 < (-v528))))) | ((select(0u, 2u, (v527 > v530)) | u32((v527 < (-v530)))) << 4u));
						v531 = v532;
					}
					v468 = v531;
				}
				var v533 = 3e+38f;
				var v534 = 0f;
				var v535 = 0f;
				var v536 = 0f;
				if (v468 != 0u) {
					let v537 = (v433 + bitcast<f32>(signature_[1u].y));
					let v538 = bitcast<f32>(signature_[6u].z);
					let v539 = bitcast<f32>(signature_[6u].w);
					let v540 = bitcast<f32>(signature_[7u].x);
					let v541 = (((v538 * v538) + (v539 * v539)) + (v540 * v540));
					var v542 = f32();
					var v543 = f32();
					var v544 = f32();
					var v545 = f32();
					var v546 = f32();
					var v547 = f32();
					var v548 = f32();
					var v549 = f32();
					var v550 = f32();
					var v551 = true;
					if (!((abs(v537) * v541) < 1e-20f)) {
						let v552 = sqrt(v541);
						let v553 = (v552 * (-v537));
						let v554 = (1f / v552);
						let v555 = (v538 * v554);
						let v556 = (v539 * v554);
						let v557 = (v540 * v554);
						let v558 = (abs(v553) < 0.03f);
						var v559 = f32();
						var v560 = true;
						if (!v558) {
							v559 = sin(v553);
							v560 = false;
						}
						var v561 = v559;
						if v560 {
							v561 = (v553 * (1f - ((v553 * v553) / 6f)));
						}
						let v562 = select((1f - cos(v553)), (v553 * (v561 * 0.5f)), v558);
						let v563 = bitcast<f32>(signature_[2u].w);
						let v564 = bitcast<f32>(signature_[3u].x);
						let v565 = bitcast<f32>(signature_[3u].y);
						let v566 = ((v556 * v565) - (v557 * v564));
						let v567 = ((v557 * v563) - (v555 * v565));
						let v568 = ((v555 * v564) - (v556 * v563));
						let v569 = bitcast<f32>(signature_[3u].z);
						let v570 = bitcast<f32>(signature_[3u].w);
						let v571 = bitcast<f32>(signature_[4u].x);
						let v572 = ((v556 * v571) - (v557 * v570));
						let v573 = ((v557 * v569) - (v555 * v571));
						let v574 = ((v555 * v570) - (v556 * v569));
						let v575 = bitcast<f32>(signature_[4u].y);
						let v576 = bitcast<f32>(signature_[4u].z);
						let v577 = bitcast<f32>(signature_[4u].w);
						let v578 = ((v556 * v577) - (v557 * v576));
						let v579 = ((v557 * v575) - (v555 * v577));
						let v580 = ((v555 * v576) - (v556 * v575));
						v542 = ((v577 + (v561 * v580)) + (v562 * ((v555 * v579) - (v556 * v578))));
						v543 = ((v576 + (v561 * v579)) + (v562 * ((v557 * v578) - (v555 * v580))));
						v544 = ((v575 + (v561 * v578)) + (v562 * ((v556 * v580) - (v557 * v579))));
						v545 = ((v571 + (v561 * v574)) + (v562 * ((v555 * v573) - (v556 * v572))));
						v546 = ((v570 + (v561 * v573)) + (v562 * ((v557 * v572) - (v555 * v574))));
						v547 = ((v569 + (v561 * v572)) + (v562 * ((v556 * v574) - (v557 * v573))));
						v548 = ((v563 + (v561 * v566)) + (v562 * ((v556 * v568) - (v557 * v567))));
						v549 = ((v564 + (v561 * v567)) + (v562 * ((v557 * v566) - (v555 * v568))));
						v550 = ((v565 + (v561 * v568)) + (v562 * ((v555 * v567) - (v556 * v566))));
						v551 = false;
					}
					var v581 = v550;
					var v582 = v549;
					var v583 = v548;
					var v584 = v547;
					var v585 = v546;
					var v586 = v545;
					var v587 = v544;
					var v588 = v543;
					var v589 = v542;
					if v551 {
						v581 = bitcast<f32>(signature_[3u].y);
						v582 = bitcast<f32>(signature_[3u].x);
						v583 = bitcast<f32>(signature_[2u].w);
						v584 = bitcast<f32>(signature_[3u].z);
						v585 = bitcast<f32>(signature_[3u].w);
						v586 = bitcast<f32>(signature_[4u].x);
						v587 = bitcast<f32>(signature_[4u].y);
						v588 = bitcast<f32>(signature_[4u].z);
						v589 = bitcast<f32>(signature_[4u].w);
					}
					let v590 = (v25 - (bitcast<f32>(signature_[5u].x) - (v537 * bitcast<f32>(signature_[5u].w))));
					let v591 = (v26 - (bitcast<f32>(signature_[5u].y) - (v537 * bitcast<f32>(signature_[6u].x))));
					let v592 = (v27 - (bitcast<f32>(signature_[5u].z) - (v537 * bitcast<f32>(signature_[6u].y))));
					let v593 = (((v583 * v590) + (v582 * v591)) + (v581 * v592));
					let v594 = (((v584 * v590) + (v585 * v591)) + (v586 * v592));
					let v595 = (((v587 * v590) + (v588 * v591)) + (v589 * v592));
					let v596 = bitcast<f32>(signature_[7u].y);
					let v597 = bitcast<f32>(signature_[7u].z);
					let v598 = bitcast<f32>(signature_[7u].w);
					var v599 = v468;
					var v600 = 3e+38f;
					var v601 = 0f;
					var v602 = 0f;
					var v603 = 0f;
					var v604 = f32();
					var v605 = f32();
					var v606 = f32();
					var v607 = f32();
					loop {
						let v608 = v599;
						let v609 = v600;
						let v610 = v601;
						let v611 = v602;
						let v612 = v603;
						let v613 = countTrailingZeros(v608);
						let v614 = select(0f, 1f, (v613 < 2u));
						let v615 = select(0f, 1f, ((v613 & 30u) == 2u));
						let v616 = select(0f, 1f, (v613 > 3u));
						let v617 = ((v613 & 1u) == 0u);
						let v618 = select((-v616), v616, v617);
						let v619 = select((-v615), v615, v617);
						let v620 = select((-v614), v614, v617);
						let v621 = (((v598 * v616) + ((v596 * v614) + (v597 * v615))) + ((v595 * v618) + ((v593 * v620) + (v594 * v619))));
						var v622 = v612;
						var v623 = v611;
						var v624 = v610;
						var v625 = v609;
						if (v621 < v609) {
							v622 = ((v587 * v618) + ((v583 * v620) + (v584 * v619)));
							v623 = ((v588 * v618) + ((v582 * v620) + (v585 * v619)));
							v624 = ((v589 * v618) + ((v581 * v620) + (v586 * v619)));
							v625 = v621;
						}
						let v626 = ((v608 + 4294967295u) & v608);
						if (v626 == 0u) {
							v604 = v622;
							v605 = v623;
							v606 = v624;
							v607 = v625;
							break;
						}
						else {
							v599 = v626;
							v600 = v625;
							v601 = v624;
							v602 = v623;
							v603 = v622;
							continue;
						}
					}
					v533 = v607;
					v534 = v606;
					v535 = v605;
					v536 = v604;
				}
				let v627 = signature_[20u].x;
				var v628 = 0u;
				var v629 = 0u;
				var v630 = 0u;
				if (signature_[20u].y != 0u) {
					let v631 = signature_[20u].z;
					let v632 = v631 + v6 * 2u;
					let v633 = v627 * 2u + v6;
					let v634 = nearby_[v633];
					v628 = (vec2u(v634.x, v634.y).x & 15u);
					v629 = v46;
					v630 = v632;
				}
				var v635 = 3145725u;
				var v636 = 4294967295u;
				var v637 = v533;
				var v638 = v534;
				var v639 = v535;
				var v640 = v536;
				if (v628 != 0u) {
					let v641 = signature_[13u].x;
					var v642 = 0u;
					var v643 = 0u;
					var v644 = 4294967295u;
					var v645 = v533;
					var v646 = v534;
					var v647 = v535;
					var v648 = v536;
					var v649 = f32();
					var v650 = f32();
					var v651 = f32();
					var v652 = f32();
					var v653 = u32();
					var v654 = u32();
					loop {
						let v655 = v642;
						let v656 = v643;
						let v657 = v644;
						let v658 = v645;
						let v659 = v646;
						let v660 = v647;
						let v661 = v648;
						let v662 = v630 + (v655 * v629) * 2u;
						let v663 = contacts_[v662];
						let v664 = bitcast<f32>(v663.x);
						let v665 = bitcast<f32>(v663.y);
						let v666 = bitcast<f32>(v663.z);
						let v667 = bitcast<f32>(v663.w);
						var v668 = v661;
						var v669 = v660;
						var v670 = v659;
						var v671 = v658;
						var v672 = v657;
						var v673 = v656;
						if (!(v667 >= v658)) {
							let v674 = contacts_[v662 + 1u];
							let v675 = (v674.w & 4095u);
							let v676 = v641 + v675 * 27u;
							let v677 = colliders_[v676 + 24u];
							var v678 = v656;
							var v679 = v657;
							var v680 = v658;
							var v681 = v659;
							var v682 = v660;
							var v683 = v661;
							if (!(bitcast<f32>(v677.x) == 0f)) {
								v678 = (v674.w >> 12u);
								v679 = v675;
								v680 = v667;
								v681 = v666;
								v682 = v665;
								v683 = v664;
							}
							v668 = v683;
							v669 = v682;
							v670 = v681;
							v671 = v680;
							v672 = v679;
							v673 = v678;
						}
						let v684 = (v655 + 1u);
						if (v684 == v628) {
							v649 = v668;
							v650 = v669;
							v651 = v670;
							v652 = v671;
							v653 = v672;
							v654 = v673;
							break;
						}
						else {
							v642 = v684;
							v643 = v673;
							v644 = v672;
							v645 = v671;
							v646 = v670;
							v647 = v669;
							v648 = v668;
							continue;
						}
					}
					v635 = (((v653 >> 12u) | v654) * 3u);
					v636 = v653;
					v637 = v652;
					v638 = v651;
					v639 = v650;
					v640 = v649;
				}
				let v685 = min(max(((1.25f - ((v637 * 0.5f) / v410)) * 1.3333334f), 0f), 1f);
				var v686 = f32();
				var v687 = f32();
				var v688 = f32();
				var v689 = u32();
				var v690 = f32();
				var v691 = f32();
				var v692 = f32();
				var v693 = true;
				if (!(v685 == 0f)) {
					let v694 = ((v410 * (v459 * 2f)) / v433);
					let v695 = (v636 == 4294967295u);
					let v696 = (!v695);
					var v697 = f32();
					var v698 = f32();
					var v699 = f32();
					var v700 = true;
					if (!select(v695, true, (signature_[13u].z == 0u))) {
						let v701 = signature_[13u].x;
						let v702 = v701 + v636 * 27u;
						let v703 = colliders_[v702 + 22u];
						let v704 = colliders_[v702 + 23u];
						let v705 = bitcast<f32>(v704.y);
						let v706 = bitcast<f32>(v704.z);
						let v707 = bitcast<f32>(v704.w);
						let v708 = colliders_[v702 + 21u];
						let v709 = (v25 - bitcast<f32>(v708.w));
						let v710 = (v26 - bitcast<f32>(v703.x));
						let v711 = (v27 - bitcast<f32>(v703.y));
						let v712 = (bitcast<f32>(v703.z) + ((v706 * v711) - (v707 * v710)));
						let v713 = (bitcast<f32>(v703.w) + ((v707 * v709) - (v705 * v711)));
						let v714 = (bitcast<f32>(v704.x) + ((v705 * v710) - (v706 * v709)));
						let v715 = colliders_[v702 + 2u];
						var v716 = 0f;
						var v717 = 0f;
						var v718 = 0f;
						if (!(bitcast<f32>(v715.z) == 0f)) {
							let v719 = colliders_[v702 + 19u];
							let v720 = bitcast<f32>(v719.z);
							let v721 = bitcast<f32>(v719.w);
							let v722 = colliders_[v702 + 20u];
							let v723 = bitcast<f32>(v722.x);
							let v724 = (((v709 * v720) + (v710 * v721)) + (v711 * v723));
							let v725 = bitcast<f32>(v722.y);
							let v726 = bitcast<f32>(v722.z);
							let v727 = bitcast<f32>(v722.w);
							let v728 = (((v709 * v725) + (v710 * v726)) + (v711 * v727));
							let v729 = colliders_[v702 + 21u];
							let v730 = bitcast<f32>(v729.x);
							let v731 = bitcast<f32>(v729.y);
							let v732 = bitcast<f32>(v729.z);
							let v733 = (((v709 * v730) + (v710 * v731)) + (v711 * v732));
							let v734 = colliders_[v702 + 2u];
							let v735 = bitcast<f32>(v734.w);
							let v736 = colliders_[v702];
							let v737 = v736.z + v635;
							let v738 = pool_[v737];
							let v739 = bitcast<f32>(v738.x);
							let v740 = bitcast<f32>(v738.y);
							let v741 = bitcast<f32>(v738.z);
							let v742 = pool_[v737 + 1u];
							let v743 = bitcast<f32>(v742.x);
							let v744 = bitcast<f32>(v742.y);
							let v745 = bitcast<f32>(v742.z);
							let v746 = pool_[v737 + 2u];
							let v747 = bitcast<f32>(v746.x);
							let v748 = bitcast<f32>(v746.y);
							let v749 = bitcast<f32>(v746.z);
							var v750 = v739;
							var v751 = v740;
							var v752 = v741;
							var v753 = v743;
							var v754 = v744;
							var v755 = v745;
							var v756 = v747;
							var v757 = v748;
							var v758 = v749;
							if (!(v735 == 0f)) {
								let v759 = colliders_[v702 + 2u];
								let v760 = v759.x + v635;
								let v761 = pool_[v760];
								let v762 = pool_[v760 + 1u];
								let v763 = pool_[v760 + 2u];
								v750 = (v739 - (v735 * bitcast<f32>(v761.x)));
								v751 = (v740 - (v735 * bitcast<f32>(v761.y)));
								v752 = (v741 - (v735 * bitcast<f32>(v761.z)));
								v753 = (v743 - (v735 * bitcast<f32>(v762.x)));
								v754 = (v744 - (v735 * bitcast<f32>(v762.y)));
								v755 = (v745 - (v735 * bitcast<f32>(v762.z)));
								v756 = (v747 - (v735 * bitcast<f32>(v763.x)));
								v757 = (v748 - (v735 * bitcast<f32>(v763.y)));
								v758 = (v749 - (v735 * bitcast<f32>(v763.z)));
							}
							let v764 = colliders_[v702 + 7u];
							let v765 = colliders_[v702 + 8u];
							let v766 = colliders_[v702 + 9u];
							let v767 = (((v724 * bitcast<f32>(v764.y)) + (v728 * bitcast<f32>(v765.x))) + (v733 * bitcast<f32>(v765.w)));
							let v768 = (((v724 * bitcast<f32>(v764.z)) + (v728 * bitcast<f32>(v765.y))) + (v733 * bitcast<f32>(v766.x)));
							let v769 = (((v724 * bitcast<f32>(v764.w)) + (v728 * bitcast<f32>(v765.z))) + (v733 * bitcast<f32>(v766.y)));
							let v770 = (v753 - v750);
							let v771 = (v754 - v751);
							let v772 = (v755 - v752);
							let v773 = (v756 - v750);
							let v774 = (v757 - v751);
							let v775 = (v758 - v752);
							let v776 = ((v771 * v775) - (v772 * v774));
							let v777 = ((v772 * v773) - (v770 * v775));
							let v778 = ((v770 * v774) - (v771 * v773));
							let v779 = (v750 - v767);
							let v780 = (v751 - v768);
							let v781 = (v752 - v769);
							let v782 = (v753 - v767);
							let v783 = (v754 - v768);
							let v784 = (v755 - v769);
							let v785 = (v756 - v767);
							let v786 = (v757 - v768);
							let v787 = (v758 - v769);
							let v788 = max(((v778 * ((v782 * v786) - (v785 * v783))) + ((v776 * ((v783 * v787) - (v786 * v784))) + (v777 * ((v785 * v784) - (v782 * v787))))), 1e-30f);
							let v789 = max(((v778 * ((v785 * v780) - (v779 * v786))) + ((v776 * ((v786 * v781) - (v780 * v787))) + (v777 * ((v779 * v787) - (v785 * v781))))), 1e-30f);
							let v790 = max(((v778 * ((v779 * v783) - (v782 * v780))) + ((v776 * ((v780 * v784) - (v783 * v781))) + (v777 * ((v782 * v781) - (v779 * v784))))), 1e-30f);
							let v791 = (1f / (v790 + (v788 + v789)));
							let v792 = (v788 * v791);
							let v793 = (v789 * v791);
							let v794 = (v790 * v791);
							let v795 = colliders_[v702 + 2u];
							let v796 = v795.x + v635;
							let v797 = pool_[v796];
							let v798 = pool_[v796 + 1u];
							let v799 = pool_[v796 + 2u];
							let v800 = ((bitcast<f32>(v799.x) * v794) + ((bitcast<f32>(v797.x) * v792) + (bitcast<f32>(v798.x) * v793)));
							let v801 = ((bitcast<f32>(v799.y) * v794) + ((bitcast<f32>(v797.y) * v792) + (bitcast<f32>(v798.y) * v793)));
							let v802 = ((bitcast<f32>(v799.z) * v794) + ((bitcast<f32>(v797.z) * v792) + (bitcast<f32>(v798.z) * v793)));
							let v803 = colliders_[v702 + 5u];
							let v804 = colliders_[v702 + 6u];
							let v805 = (((bitcast<f32>(v803.x) * v800) + (bitcast<f32>(v803.w) * v801)) + (v802 * bitcast<f32>(v804.z)));
							let v806 = (((bitcast<f32>(v803.y) * v800) + (bitcast<f32>(v804.x) * v801)) + (v802 * bitcast<f32>(v804.w)));
							let v807 = (((bitcast<f32>(v803.z) * v800) + (bitcast<f32>(v804.y) * v801)) + (v802 * bitcast<f32>(v764.x)));
							v716 = (((v723 * v805) + (v727 * v806)) + (v732 * v807));
							v717 = (((v721 * v805) + (v726 * v806)) + (v731 * v807));
							v718 = (((v720 * v805) + (v725 * v806)) + (v730 * v807));
						}
						v697 = (v714 + v716);
						v698 = (v713 + v717);
						v699 = (v712 + v718);
						v700 = false;
					}
					var v808 = v699;
					var v809 = v698;
					var v810 = v697;
					if v700 {
						let v811 = (v433 + bitcast<f32>(signature_[1u].y));
						let v812 = bitcast<f32>(signature_[6u].z);
						let v813 = bitcast<f32>(signature_[6u].w);
						let v814 = bitcast<f32>(signature_[7u].x);
						let v815 = bitcast<f32>(signature_[5u].w);
						let v816 = bitcast<f32>(signature_[6u].x);
						let v817 = bitcast<f32>(signature_[6u].y);
						let v818 = (v25 - (bitcast<f32>(signature_[5u].x) - (v811 * v815)));
						let v819 = (v26 - (bitcast<f32>(signature_[5u].y) - (v811 * v816)));
						let v820 = (v27 - (bitcast<f32>(signature_[5u].z) - (v811 * v817)));
						v808 = (v815 + ((v813 * v820) - (v814 * v819)));
						v809 = (v816 + ((v814 * v818) - (v812 * v820)));
						v810 = (v817 + ((v812 * v819) - (v813 * v818)));
					}
					let v821 = (v12 - v808);
					let v822 = (v13 - v809);
					let v823 = (v14 - v810);
					var v824 = true;
					if v696 {
						let v825 = signature_[13u].x;
						let v826 = v825 + v636 * 27u;
						let v827 = colliders_[v826 + 24u];
						v824 = (bitcast<f32>(v827.x) < 0f);
					}
					let v828 = (((v640 * v821) + (v639 * v822)) + (v638 * v823));
					let v829 = rheologies_[v17 + 1u];
					let v830 = (!(v413 >= bitcast<f32>(v829.w)));
					let v831 = (v42.w | 2u);
					let v832 = select(v831, v42.w, v830);
					let v833 = rheologies_[v17 + 2u];
					let v834 = select((v685 * bitcast<f32>(v833.y)), 0f, ((v832 & 2u) == 0u));
					var v835 = 0f;
					var v836 = v834;
					if v824 {
						var v837 = f32();
						var v838 = f32();
						var v839 = true;
						if (!select((materials_[v21 + 4u].w == 2u), true, (materials_[v21 + 4u].x != 0u))) {
							let v840 = ((v685 * (v425 * pow(max((sqrt((((v821 * v821) + (v822 * v822)) + (v823 * v823))) / v410), 1e-06f), (v426 + (-1f))))) / v410);
							v837 = max((v424 * v685), v834);
							v838 = (v840 / ((v694 * 0.75f) + v840));
							v839 = false;
						}
						var v841 = v837;
						var v842 = v838;
						if v839 {
							let v843 = rheologies_[v17 + 2u];
							let v844 = ((v413 * v685) + (v694 * (min(max((11f - ((v637 * 1e+01f) / v410)), 0f), 1f) * max(((-v828) - (v433 * (((v464 * v640) + (v465 * v639)) + (v466 * v638)))), 0f))));
							v841 = (v834 + (v844 * bitcast<f32>(v843.z)));
							v842 = 0f;
						}
						v835 = v842;
						v836 = v841;
					}
					let v845 = rheologies_[v17 + 2u];
					let v846 = bitcast<f32>(v845.w);
					let v847 = (1f / v846);
					let v848 = (v694 * 0.5f);
					let v849 = ((v38 * v847) - (v848 * v821));
					let v850 = ((v39 * v847) - (v848 * v822));
					let v851 = ((v40 * v847) - (v848 * v823));
					let v852 = (v694 * 0.25f);
					let v853 = (v849 - (v852 * v821));
					let v854 = (v850 - (v852 * v822));
					let v855 = (v851 - (v852 * v823));
					let v856 = ((v638 * v855) + ((v640 * v853) + (v639 * v854)));
					let v857 = (v853 - (v640 * v856));
					let v858 = (v854 - (v639 * v856));
					let v859 = (v855 - (v638 * v856));
					let v860 = sqrt(((v859 * v859) + ((v857 * v857) + (v858 * v858))));
					let v861 = select(1f, ((v836 + (v835 * (v860 - v836))) / v860), (v860 > v836));
					let v862 = (v856 < 0f);
					var v863 = f32();
					var v864 = true;
					if (!v862) {
						var v865 = 0f;
						if (v830 & select((materials_[v21 + 4u].w == 2u), true, (materials_[v21 + 4u].x != 0u))) {
							var v866 = 1f;
							if (v856 > v834) {
								v866 = ((v834 + ((v856 - v834) * 0f)) / v856);
							}
							v865 = v866;
						}
						v863 = v865;
						v864 = false;
					}
					var v867 = v863;
					if v864 {
						let v868 = (-v856);
						var v869 = 1f;
						if (v834 < v868) {
							v869 = ((v834 + (v835 * (v868 - v834))) / v868);
						}
						v867 = v869;
					}
					let v870 = select(v831, select(v832, (v832 & 4294967293u), ((v861 < 1f) | (v862 & (v867 < 1f)))), v830);
					let v871 = (v867 - v861);
					let v872 = (((v638 * v851) + ((v640 * v849) + (v639 * v850))) * v871);
					let v873 = (v846 * min(max(((v849 * v861) + (v640 * v872)), (-1e+15f)), 1e+15f));
					let v874 = (v846 * min(max(((v850 * v861) + (v639 * v872)), (-1e+15f)), 1e+15f));
					let v875 = (v846 * min(max(((v851 * v861) + (v638 * v872)), (-1e+15f)), 1e+15f));
					let v876 = (v856 * v871);
					let v877 = (1f / v694);
					let v878 = (v877 * ((v853 * v861) + (v640 * v876)));
					let v879 = (v877 * ((v854 * v861) + (v639 * v876)));
					let v880 = (v877 * ((v855 * v861) + (v638 * v876)));
					let v881 = (v459 * v878);
					let v882 = (v459 * v879);
					let v883 = (v459 * v880);
					if v696 {
						let v884 = signature_[13u].x;
						let v885 = v884 + v636 * 27u;
						let v886 = colliders_[v885 + 24u];
						let v887 = bitcast<f32>(v886.z);
						if (!(v887 == 0f)) {
							if (!(((v883 * v883) + ((v881 * v881) + (v882 * v882))) == 0f)) {
								let v888 = colliders_[v885 + 21u];
								let v889 = colliders_[v885 + 22u];
								let v890 = (v25 - bitcast<f32>(v888.w));
								let v891 = (v26 - bitcast<f32>(v889.x));
								let v892 = (v27 - bitcast<f32>(v889.y));
								let v893 = (1f / v887);
								let v894 = (v893 * ((v882 * v892) - (v883 * v891)));
								let v895 = (v893 * ((v883 * v890) - (v881 * v892)));
								let v896 = (v893 * ((v881 * v891) - (v882 * v890)));
								let v897 = signature_[15u].x;
								let v898 = v897 * 2u + v636 * 31u;
								let v899 = wide_from_float(min(max((v881 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v900 = u32(atomicAdd(&impulse_sums_[v898 * 2u], u32(v899.x)));
								let v901 = (u32((v900 > (v899.x ^ 4294967295u))) + vec2u(v899.y >> 0u, 0u).x);
								if (v901 != 0u) {
									atomicAdd(&impulse_sums_[v898 * 2u + 1u], u32(v901));
								}
								let v902 = wide_from_float(min(max((v882 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v903 = u32(atomicAdd(&impulse_sums_[v898 * 2u + 2u], u32(v902.x)));
								let v904 = (u32((v903 > (v902.x ^ 4294967295u))) + vec2u(v902.y >> 0u, 0u).x);
								if (v904 != 0u) {
									atomicAdd(&impulse_sums_[v898 * 2u + 3u], u32(v904));
								}
								let v905 = wide_from_float(min(max((v883 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v906 = u32(atomicAdd(&impulse_sums_[v898 * 2u + 4u], u32(v905.x)));
								let v907 = (u32((v906 > (v905.x ^ 4294967295u))) + vec2u(v905.y >> 0u, 0u).x);
								if (v907 != 0u) {
									atomicAdd(&impulse_sums_[v898 * 2u + 5u], u32(v907));
								}
								let v908 = wide_from_float(min(max((v894 * 16777216f), (-1e+15f)), 1e+15f));
								let v909 = u32(atomicAdd(&impulse_sums_[v898 * 2u + 6u], u32(v908.x)));
								let v910 = (u32((v909 > (v908.x ^ 4294967295u))) + vec2u(v908.y >> 0u, 0u).x);
								if (v910 != 0u) {
									atomicAdd(&impulse_sums_[v898 * 2u + 7u], u32(v910));
								}
								let v911 = wide_from_float(min(max((v895 * 16777216f), (-1e+15f)), 1e+15f));
								let v912 = u32(atomicAdd(&impulse_sums_[v898 * 2u + 8u], u32(v911.x)));
								let v913 = (u32((v912 > (v911.x ^ 4294967295u))) + vec2u(v911.y >> 0u, 0u).x);
								if (v913 != 0u) {
									atomicAdd(&impulse_sums_[v898 * 2u + 9u], u32(v913));
								}
								let v914 = wide_from_float(min(max((v896 * 16777216f), (-1e+15f)), 1e+15f));
								let v915 = u32(atomicAdd(&impulse_sums_[v898 * 2u + 10u], u32(v914.x)));
								let v916 = (u32((v915 > (v914.x ^ 4294967295u))) + vec2u(v914.y >> 0u, 0u).x);
								if (v916 != 0u) {
									atomicAdd(&impulse_sums_[v898 * 2u + 11u], u32(v916));
								}
							}
						}
						let v917 = colliders_[v885 + 24u];
						if (v917.w != 4294967295u) {
							let v918 = (v861 * bitcast<f32>(materials_[v21 + 1u].x));
							let v919 = signature_[14u].x;
							let v920 = v919 * 2u + v917.w * 77u;
							let v921 = bodies_[v920 + 4u];
							let v922 = bodies_[v920 + 5u];
							let v923 = (v25 - bitcast<f32>(v921.y));
							let v924 = (v26 - bitcast<f32>(v922.x));
							let v925 = (v27 - bitcast<f32>(v922.y));
							let v926 = bodies_[v920 + 66u];
							let v927 = (v924 * 0f);
							let v928 = (v925 * 0f);
							let v929 = (v927 - v928);
							let v930 = (v923 * 0f);
							let v931 = (v925 - v930);
							let v932 = (v930 - v924);
							let v933 = bitcast<f32>(v926.y);
							let v934 = bodies_[v920 + 67u];
							let v935 = bitcast<f32>(v934.x);
							let v936 = bitcast<f32>(v934.y);
							let v937 = bodies_[v920 + 68u];
							let v938 = bitcast<f32>(v937.x);
							let v939 = bitcast<f32>(v937.y);
							let v940 = bodies_[v920 + 69u];
							let v941 = bitcast<f32>(v940.x);
							let v942 = bitcast<f32>(v940.y);
							let v943 = bodies_[v920 + 70u];
							let v944 = bitcast<f32>(v943.x);
							let v945 = bitcast<f32>(v943.y);
							let v946 = (((v929 * (((v933 * v929) + (v931 * v938)) + (v932 * v942))) + (v931 * (((v935 * v929) + (v931 * v939)) + (v932 * v944)))) + (v932 * (((v929 * v936) + (v931 * v941)) + (v932 * v945))));
							let v947 = (v927 - v925);
							let v948 = (v928 - v930);
							let v949 = (v923 - v927);
							let v950 = (((v947 * (((v933 * v947) + (v948 * v938)) + (v949 * v942))) + (v948 * (((v947 * v935) + (v948 * v939)) + (v949 * v944)))) + (v949 * (((v947 * v936) + (v948 * v941)) + (v949 * v945))));
							let v951 = (v924 - v928);
							let v952 = (v928 - v923);
							let v953 = (v930 - v927);
							let v954 = (((v951 * (((v933 * v951) + (v952 * v938)) + (v953 * v942))) + (v952 * (((v935 * v951) + (v952 * v939)) + (v953 * v944)))) + (v953 * (((v951 * v936) + (v952 * v941)) + (v953 * v945))));
							let v955 = signature_[15u].x;
							let v956 = v955 * 2u + v636 * 31u;
							let v957 = wide_from_float(min(max(((v918 * (bitcast<f32>(v926.x) + ((v954 + (v946 + v950)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
							let v958 = u32(atomicAdd(&impulse_sums_[v956 * 2u + 12u], u32(v957.x)));
							let v959 = (u32((v958 > (v957.x ^ 4294967295u))) + vec2u(v957.y >> 0u, 0u).x);
							if (v959 != 0u) {
								atomicAdd(&impulse_sums_[v956 * 2u + 13u], u32(v959));
							}
							let v960 = wide_from_float(min(max((v918 * 16777216f), (-1e+15f)), 1e+15f));
							let v961 = u32(atomicAdd(&impulse_sums_[v956 * 2u + 14u], u32(v960.x)));
							let v962 = (u32((v961 > (v960.x ^ 4294967295u))) + vec2u(v960.y >> 0u, 0u).x);
							if (v962 != 0u) {
								atomicAdd(&impulse_sums_[v956 * 2u + 15u], u32(v962));
							}
						}
					}
					v686 = v880;
					v687 = v879;
					v688 = v878;
					v689 = v870;
					v690 = v875;
					v691 = v874;
					v692 = v873;
					v693 = false;
				}
				var v963 = v692;
				var v964 = v691;
				var v965 = v690;
				var v966 = v689;
				var v967 = v688;
				var v968 = v687;
				var v969 = v686;
				if v693 {
					v963 = 0f;
					v964 = 0f;
					v965 = 0f;
					v966 = (v42.w & 4294967293u);
					v967 = 0f;
					v968 = 0f;
					v969 = 0f;
				}
				bond_state_[v36] = vec4u(bitcast<u32>(v963), bitcast<u32>(v964), bitcast<u32>(v965), bitcast<u32>(v449));
				motion_[v10].x = bitcast<u32>(min(max(((v12 + (v433 * v461)) + v967), (-1e+15f)), 1e+15f));
				motion_[v10].y = bitcast<u32>(min(max(((v13 + (v433 * v462)) + v968), (-1e+15f)), 1e+15f));
				motion_[v10].z = bitcast<u32>(min(max(((v14 + (v433 * v463)) + v969), (-1e+15f)), 1e+15f));
				bond_state_[v36 + 1u] = vec4u(bitcast<u32>(v415), bitcast<u32>(v450), v42.z, v966);
				v19 = false;
			}
			if v19 {
				let v970 = signature_[24u].x;
				let v971 = v970 + v6;
				bond_traits_next_[v971] = vec4u(0u, 0u, 0u, 0u);
			}
		}
	}
}
