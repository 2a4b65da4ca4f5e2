@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(18) var<storage, read_write> probes_: array<u32>;
@group(0) @binding(20) var<storage, read> profiles_: array<u32>;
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
		if (v6 < (signature_[10u].z / 3072u)) {
			let v7 = signature_[9u].x;
			let v8 = v7 * 2u + v6 * 73u;
			let v9 = probes_[v8 * 2u + 76u];
			let v10 = bitcast<f32>(v9);
			let v11 = probes_[v8 * 2u + 78u];
			let v12 = bitcast<f32>(v11);
			let v13 = bitcast<f32>(signature_[0u].z);
			let v14 = (v13 * 7f);
			let v15 = (v10 + v14);
			let v16 = (v12 + select(0f, v14, (signature_[2u].z == 0u)));
			let v17 = probes_[v8 * 2u + 79u];
			let v18 = (v17 == 0u);
			let v19 = probes_[v8 * 2u + 73u];
			let v20 = bitcast<f32>(v19);
			let v21 = probes_[v8 * 2u + 61u];
			let v22 = bitcast<f32>(v21);
			let v23 = probes_[v8 * 2u + 75u];
			let v24 = bitcast<f32>(v23);
			let v25 = bitcast<f32>(signature_[11u].x);
			let v26 = bitcast<f32>(signature_[11u].y);
			let v27 = bitcast<f32>(signature_[11u].z);
			let v28 = bitcast<f32>(signature_[11u].w);
			let v29 = bitcast<f32>(signature_[12u].x);
			let v30 = bitcast<f32>(signature_[12u].y);
			let v31 = bitcast<f32>(signature_[12u].z);
			let v32 = bitcast<f32>(signature_[12u].w);
			let v33 = bitcast<f32>(signature_[13u].x);
			let v34 = (signature_[8u].z != 0u);
			let v35 = (v13 * 0.1f);
			let v36 = bitcast<f32>(signature_[6u].z);
			let v37 = bitcast<f32>(signature_[6u].w);
			let v38 = bitcast<f32>(signature_[7u].x);
			let v39 = (((v36 * v36) + (v37 * v37)) + (v38 * v38));
			let v40 = (!((v39 * 0f) < 1e-20f));
			let v41 = sqrt(v39);
			let v42 = (v41 * (-0f));
			let v43 = (1f / v41);
			let v44 = (v36 * v43);
			let v45 = (v37 * v43);
			let v46 = (v38 * v43);
			let v47 = (abs(v42) < 0.03f);
			let v48 = bitcast<f32>(signature_[2u].w);
			let v49 = bitcast<f32>(signature_[3u].x);
			let v50 = bitcast<f32>(signature_[3u].y);
			let v51 = ((v50 * v45) - (v49 * v46));
			let v52 = ((v48 * v46) - (v50 * v44));
			let v53 = ((v49 * v44) - (v48 * v45));
			let v54 = bitcast<f32>(signature_[3u].z);
			let v55 = bitcast<f32>(signature_[3u].w);
			let v56 = bitcast<f32>(signature_[4u].x);
			let v57 = ((v45 * v56) - (v46 * v55));
			let v58 = ((v54 * v46) - (v44 * v56));
			let v59 = ((v44 * v55) - (v54 * v45));
			let v60 = bitcast<f32>(signature_[4u].y);
			let v61 = bitcast<f32>(signature_[4u].z);
			let v62 = bitcast<f32>(signature_[4u].w);
			let v63 = ((v45 * v62) - (v46 * v61));
			let v64 = ((v46 * v60) - (v44 * v62));
			let v65 = ((v44 * v61) - (v45 * v60));
			let v66 = (bitcast<f32>(signature_[5u].x) - (bitcast<f32>(signature_[5u].w) * 0f));
			let v67 = (bitcast<f32>(signature_[5u].y) - (bitcast<f32>(signature_[6u].x) * 0f));
			let v68 = (bitcast<f32>(signature_[5u].z) - (bitcast<f32>(signature_[6u].y) * 0f));
			let v69 = max(bitcast<f32>(signature_[7u].y), 0f);
			let v70 = max(bitcast<f32>(signature_[7u].z), 0f);
			let v71 = max(bitcast<f32>(signature_[7u].w), 0f);
			let v72 = (-v69);
			let v73 = (-v70);
			let v74 = (-v71);
			let v75 = (v15 - v10);
			let v76 = (v75 * v75);
			let v77 = (v17 != 0u);
			let v78 = select(sin(v42), (v42 * (1f - ((v42 * v42) / 6f))), v47);
			let v79 = select((1f - cos(v42)), (v42 * (v78 * 0.5f)), v47);
			let v80 = ((v48 + (v51 * v78)) + (((v45 * v53) - (v46 * v52)) * v79));
			let v81 = ((v49 + (v52 * v78)) + (((v46 * v51) - (v44 * v53)) * v79));
			let v82 = ((v50 + (v53 * v78)) + (((v44 * v52) - (v45 * v51)) * v79));
			let v83 = ((v54 + (v57 * v78)) + (((v45 * v59) - (v46 * v58)) * v79));
			let v84 = ((v55 + (v58 * v78)) + (((v46 * v57) - (v44 * v59)) * v79));
			let v85 = ((v56 + (v59 * v78)) + (((v44 * v58) - (v45 * v57)) * v79));
			let v86 = ((v60 + (v78 * v63)) + (v79 * ((v45 * v65) - (v46 * v64))));
			let v87 = ((v61 + (v78 * v64)) + (v79 * ((v46 * v63) - (v44 * v65))));
			let v88 = ((v62 + (v78 * v65)) + (v79 * ((v44 * v64) - (v45 * v63))));
			var v89 = 1e-09f;
			var v90 = 0u;
			var v91 = 0f;
			var v92 = 0f;
			var v93 = 0f;
			var v94 = 0f;
			var v95 = f32();
			var v96 = f32();
			var v97 = f32();
			var v98 = f32();
			var v99 = f32();
			loop {
				let v100 = v89;
				let v101 = v90;
				let v102 = v91;
				let v103 = v92;
				let v104 = v93;
				let v105 = v94;
				let v106 = (v101 / 6u);
				let v107 = (((f32((v106 & 3u)) + 0.5f) * 0.5f) + (-1f));
				let v108 = select((-1f), 1f, ((v106 & 4u) == 0u));
				let v109 = (v101 < 48u);
				let v110 = (v15 * select(v107, v108, v109));
				let v111 = (v16 * select(v108, v107, v109));
				let v112 = select(min((v10 / abs(v110)), (v12 / abs(v111))), 0f, v18);
				let v113 = v8 * 2u + v106;
				let v114 = probes_[v113 + 81u];
				let v115 = (max((bitcast<f32>(v114) - v112), 0f) / 6f);
				let v116 = (v112 + ((f32(((v106 * 4294967290u) + v101)) + 0.5f) * v115));
				let v117 = (v110 * v116);
				let v118 = (v116 * 0f);
				let v119 = (v111 * v116);
				let v120 = (v20 + v117);
				let v121 = (v22 + v118);
				let v122 = (v24 + v119);
				let v123 = ((v31 * v122) + ((v25 * v120) + (v28 * v121)));
				let v124 = ((v32 * v122) + ((v26 * v120) + (v29 * v121)));
				let v125 = ((v33 * v122) + ((v27 * v120) + (v30 * v121)));
				var v126 = v125;
				var v127 = v124;
				var v128 = v123;
				if v34 {
					var v129 = v50;
					var v130 = v49;
					var v131 = v48;
					var v132 = v54;
					var v133 = v55;
					var v134 = v56;
					var v135 = v60;
					var v136 = v61;
					var v137 = v62;
					if v40 {
						v129 = v82;
						v130 = v81;
						v131 = v80;
						v132 = v83;
						v133 = v84;
						v134 = v85;
						v135 = v86;
						v136 = v87;
						v137 = v88;
					}
					let v138 = (v123 - v66);
					let v139 = (v124 - v67);
					let v140 = (v125 - v68);
					let v141 = ((v140 * v129) + ((v139 * v130) + (v138 * v131)));
					let v142 = (((v138 * v132) + (v139 * v133)) + (v140 * v134));
					let v143 = (((v138 * v135) + (v139 * v136)) + (v140 * v137));
					var v144 = v125;
					var v145 = v124;
					var v146 = v123;
					if (((!(abs(v141) <= v69)) | (!(abs(v142) <= v70))) | (!(abs(v143) <= v71))) {
						let v147 = min(max(v141, v72), v69);
						let v148 = min(max(v142, v73), v70);
						let v149 = min(max(v143, v74), v71);
						v144 = (v68 + (((v129 * v147) + (v134 * v148)) + (v137 * v149)));
						v145 = (v67 + (((v130 * v147) + (v133 * v148)) + (v136 * v149)));
						v146 = (v66 + (((v131 * v147) + (v132 * v148)) + (v135 * v149)));
					}
					v126 = v144;
					v127 = v145;
					v128 = v146;
				}
				let v150 = (v128 - v123);
				let v151 = (v127 - v124);
				let v152 = (v126 - v125);
				let v153 = (!((abs((((v25 * v150) + (v26 * v151)) + (v27 * v152))) + abs((((v31 * v150) + (v32 * v151)) + (v33 * v152)))) > (v35 + abs((((v28 * v150) + (v29 * v151)) + (v30 * v152))))));
				var v154 = v100;
				var v155 = v102;
				var v156 = v103;
				var v157 = v104;
				var v158 = v105;
				if v153 {
					let v159 = max((abs(v117) - v10), 0f);
					let v160 = max((abs(v119) - v12), 0f);
					let v161 = (((v159 * v159) + (v160 * v160)) / v76);
					var v162 = v118;
					if (!select((v77 & (v161 == 0f)), true, (v161 >= 1f))) {
						let v163 = (v117 / v15);
						let v164 = (v119 / v16);
						let v165 = (abs(v163) >= abs(v164));
						let v166 = select(v164, v163, v165);
						let v167 = abs(v166);
						let v168 = v8 + u32(i32(select(0u, 4u, (v166 < 0f))) >> 1u);
						let v169 = v168 + u32(i32(select(8u, 0u, v165)) >> 1u);
						let v170 = v169 * 2u + u32(min(max((((select(v163, v164, v165) / (v167 + 1e-09f)) * 2f) + 2f), 0f), 3f));
						let v171 = probes_[v170 + 81u];
						v162 = (v116 * select(0f, ((1f - v161) * 0.5f), (v167 <= bitcast<f32>(v171))));
					}
					let v172 = (v115 * v162);
					v154 = (v100 + v172);
					v155 = (v102 + (v117 * v172));
					v156 = (v103 + (v119 * v172));
					v157 = (v104 + ((v119 * v119) * v172));
					v158 = (v105 + ((v117 * v117) * v172));
				}
				let v173 = (v101 + 1u);
				if (v173 == 96u) {
					v95 = v154;
					v96 = v155;
					v97 = v156;
					v98 = v157;
					v99 = v158;
					break;
				}
				else {
					v89 = v154;
					v90 = v173;
					v91 = v155;
					v92 = v156;
					v93 = v157;
					v94 = v158;
					continue;
				}
			}
			let v174 = probes_[v8 * 2u + 80u];
			let v175 = (v6 * 3072u);
			let v176 = signature_[10u].x;
			let v177 = v176 + u32(i32(v175) >> 2u);
			let v178 = profiles_[v177 * 4u + 510u];
			let v179 = profiles_[v177 * 4u + 511u];
			let v180 = profiles_[v177 * 4u + 512u];
			let v181 = profiles_[v177 * 4u + 513u];
			let v182 = profiles_[v177 * 4u + 514u];
			let v183 = (1f / v95);
			let v184 = (v96 * v183);
			let v185 = (v97 * v183);
			let v186 = (v184 * v184);
			let v187 = (v185 * v185);
			let v188 = max(((v15 * (((v99 * v183) - v186) * 2f)) / max(((v15 * v15) - v186), 1e-12f)), (v15 * 0.05f));
			let v189 = max(((v16 * (((v98 * v183) - v187) * 2f)) / max(((v16 * v16) - v187), 1e-12f)), (v16 * 0.05f));
			let v190 = max(((((v16 * (v15 * v95)) / (v13 * (v13 * 4f))) * 0.2f) / f32(v174)), 0.1f);
			var v191 = 512u;
			if (!(((((((f32(v179) * 4f) + f32(v178)) + (f32(v180) * 6f)) + (f32(v181) * 4f)) + f32(v182)) * 0.00012207031f) >= v190)) {
				let v192 = probes_[v8 * 2u + 64u];
				v191 = (u32(i32(min(((bitcast<f32>(v192) / v13) + 1f), 512f))) + 512u);
			}
			var v193 = v191;
			if (i32(v191) > i32(4294967295u)) {
				var v194 = v191;
				var v195 = u32();
				loop {
					let v196 = v194;
					let v197 = (v196 + 4294967294u);
					var v198 = 0f;
					if (v197 <= 1023u) {
						let v199 = v177 * 4u + v197;
						let v200 = profiles_[v199];
						v198 = f32(v200);
					}
					let v201 = (v196 + 4294967295u);
					var v202 = v198;
					if (v201 <= 1023u) {
						let v203 = v177 * 4u + v201;
						let v204 = profiles_[v203];
						v202 = (v198 + (f32(v204) * 4f));
					}
					var v205 = v202;
					if (v196 <= 1023u) {
						let v206 = v177 * 4u + v196;
						let v207 = profiles_[v206];
						v205 = (v202 + (f32(v207) * 6f));
					}
					var v208 = v205;
					if (v196 <= 1022u) {
						let v209 = v176 * 4u + v196;
						let v210 = v209 + v175;
						let v211 = profiles_[v210 + 1u];
						v208 = (v205 + (f32(v211) * 4f));
					}
					var v212 = v208;
					if (v196 <= 1021u) {
						let v213 = v176 * 4u + v196;
						let v214 = v213 + v175;
						let v215 = profiles_[v214 + 2u];
						v212 = (v208 + f32(v215));
					}
					var v216 = v196;
					var v217 = true;
					if (!((v212 * 0.00012207031f) >= v190)) {
						v216 = 4294967295u;
						v217 = (v196 == 0u);
					}
					if v217 {
						v195 = v216;
						break;
					}
					else {
						v194 = v201;
						continue;
					}
				}
				v193 = v195;
			}
			if (i32(v193) >= i32(0u)) {
				var v218 = v193;
				var v219 = u32();
				loop {
					let v220 = v218;
					let v221 = (v220 + 1u);
					let v222 = (v220 + 4294967295u);
					var v223 = 0f;
					if (v222 <= 1023u) {
						let v224 = v177 * 4u + v222;
						let v225 = profiles_[v224];
						v223 = f32(v225);
					}
					var v226 = v223;
					if (v220 <= 1023u) {
						let v227 = v177 * 4u + v220;
						let v228 = profiles_[v227];
						v226 = (v223 + (f32(v228) * 4f));
					}
					var v229 = v226;
					if (v220 <= 1022u) {
						let v230 = v177 * 4u + v221;
						let v231 = profiles_[v230];
						v229 = (v226 + (f32(v231) * 6f));
					}
					var v232 = v229;
					if (v220 <= 1021u) {
						let v233 = v176 * 4u + v220;
						let v234 = v233 + v175;
						let v235 = profiles_[v234 + 2u];
						v232 = (v229 + (f32(v235) * 4f));
					}
					var v236 = v232;
					if (v220 <= 1020u) {
						let v237 = v176 * 4u + v220;
						let v238 = v237 + v175;
						let v239 = profiles_[v238 + 3u];
						v236 = (v232 + f32(v239));
					}
					if (!((v236 * 0.00012207031f) >= v190)) {
						v219 = v220;
						break;
					}
					else {
						v218 = v221;
						continue;
					}
				}
				var v240 = v193;
				var v241 = u32();
				loop {
					let v242 = v240;
					let v243 = (v242 + 4294967295u);
					let v244 = (v242 + 4294967293u);
					var v245 = 0f;
					if (v244 <= 1023u) {
						let v246 = v177 * 4u + v244;
						let v247 = profiles_[v246];
						v245 = f32(v247);
					}
					let v248 = (v242 + 4294967294u);
					var v249 = v245;
					if (v248 <= 1023u) {
						let v250 = v177 * 4u + v248;
						let v251 = profiles_[v250];
						v249 = (v245 + (f32(v251) * 4f));
					}
					var v252 = v249;
					if (v243 <= 1023u) {
						let v253 = v177 * 4u + v243;
						let v254 = profiles_[v253];
						v252 = (v249 + (f32(v254) * 6f));
					}
					var v255 = v252;
					if (v242 <= 1023u) {
						let v256 = v177 * 4u + v242;
						let v257 = profiles_[v256];
						v255 = (v252 + (f32(v257) * 4f));
					}
					let v258 = (v242 + 1u);
					var v259 = v255;
					if (v258 <= 1023u) {
						let v260 = v177 * 4u + v258;
						let v261 = profiles_[v260];
						v259 = (v255 + f32(v261));
					}
					if (!((v259 * 0.00012207031f) >= v190)) {
						v241 = v242;
						break;
					}
					else {
						v240 = v243;
						continue;
					}
				}
				let v262 = u32(i32(min(((max(v15, v16) * 0.5f) / v13), 64f)));
				let v263 = (v262 + 4u);
				let v264 = (i32(v262) >= i32(4294967292u));
				var v265 = 0f;
				if v264 {
					let v266 = u32(max(i32(v263), i32(0u)));
					var v267 = 0f;
					var v268 = 0u;
					var v269 = f32();
					loop {
						let v270 = v267;
						let v271 = v268;
						let v272 = (v219 - v271);
						let v273 = (v272 + 4294967294u);
						var v274 = 0f;
						if (v273 <= 1023u) {
							let v275 = v177 * 4u + v273;
							let v276 = profiles_[v275 + 1024u];
							v274 = f32(v276);
						}
						let v277 = (v272 + 4294967295u);
						var v278 = v274;
						if (v277 <= 1023u) {
							let v279 = v177 * 4u + v277;
							let v280 = profiles_[v279 + 1024u];
							v278 = (v274 + (f32(v280) * 4f));
						}
						var v281 = v278;
						if (v272 <= 1023u) {
							let v282 = v177 * 4u + v272;
							let v283 = profiles_[v282 + 1024u];
							v281 = (v278 + (f32(v283) * 6f));
						}
						let v284 = (v272 + 1u);
						var v285 = v281;
						if (v284 <= 1023u) {
							let v286 = v177 * 4u + v284;
							let v287 = profiles_[v286 + 1024u];
							v285 = (v281 + (f32(v287) * 4f));
						}
						let v288 = (v272 + 2u);
						var v289 = v285;
						if (v288 <= 1023u) {
							let v290 = v177 * 4u + v288;
							let v291 = profiles_[v290 + 1024u];
							v289 = (v285 + f32(v291));
						}
						let v292 = max(v270, (v289 * 0.00012207031f));
						if (v271 == v266) {
							v269 = v292;
							break;
						}
						else {
							v267 = v292;
							v268 = (v271 + 1u);
							continue;
						}
					}
					v265 = (v269 * 0.5f);
				}
				let v293 = (u32(i32(v263) / i32(4294967292u)) + 4294967294u);
				let v294 = (i32(v293) <= i32(v263));
				var v295 = 0f;
				if v294 {
					var v296 = v293;
					var v297 = 0f;
					var v298 = f32();
					var v299 = u32();
					var v300 = f32();
					loop {
						let v301 = v296;
						let v302 = v297;
						let v303 = (v219 - v301);
						let v304 = (v303 + 4294967294u);
						var v305 = 0f;
						if (v304 <= 1023u) {
							let v306 = v177 * 4u + v304;
							let v307 = profiles_[v306 + 1024u];
							v305 = f32(v307);
						}
						let v308 = (v303 + 4294967295u);
						var v309 = v305;
						if (v308 <= 1023u) {
							let v310 = v177 * 4u + v308;
							let v311 = profiles_[v310 + 1024u];
							v309 = (v305 + (f32(v311) * 4f));
						}
						var v312 = v309;
						if (v303 <= 1023u) {
							let v313 = v177 * 4u + v303;
							let v314 = profiles_[v313 + 1024u];
							v312 = (v309 + (f32(v314) * 6f));
						}
						let v315 = (v303 + 1u);
						var v316 = v312;
						if (v315 <= 1023u) {
							let v317 = v177 * 4u + v315;
							let v318 = profiles_[v317 + 1024u];
							v316 = (v312 + (f32(v318) * 4f));
						}
						let v319 = (v303 + 2u);
						var v320 = v316;
						if (v319 <= 1023u) {
							let v321 = v177 * 4u + v319;
							let v322 = profiles_[v321 + 1024u];
							v320 = (v316 + f32(v322));
						}
						let v323 = (v320 * 0.00012207031f);
						if ((v301 == v263) | (v323 >= v265)) {
							v298 = v323;
							v299 = v301;
							v300 = v302;
							break;
						}
						else {
							v296 = (v301 + 1u);
							v297 = v323;
							continue;
						}
					}
					v295 = (((v298 - v265) / ((v298 - v300) + 1e-09f)) + f32(i32((0u - v299))));
				}
				let v324 = f32(v219);
				let v325 = ((v295 + v324) + (-512f));
				var v326 = 0f;
				if v264 {
					let v327 = u32(max(i32(v263), i32(0u)));
					var v328 = 0f;
					var v329 = 0u;
					var v330 = f32();
					loop {
						let v331 = v328;
						let v332 = v329;
						let v333 = (v219 - v332);
						let v334 = (v333 + 4294967294u);
						var v335 = 0f;
						if (v334 <= 1023u) {
							let v336 = v177 * 4u + v334;
							let v337 = profiles_[v336];
							let v338 = profiles_[v336 + 1024u];
							v335 = (f32(v337) - f32(v338));
						}
						let v339 = (v333 + 4294967295u);
						var v340 = v335;
						if (v339 <= 1023u) {
							let v341 = v177 * 4u + v339;
							let v342 = profiles_[v341];
							let v343 = profiles_[v341 + 1024u];
							v340 = (v335 + ((f32(v342) - f32(v343)) * 4f));
						}
						var v344 = v340;
						if (v333 <= 1023u) {
							let v345 = v177 * 4u + v333;
							let v346 = profiles_[v345];
							let v347 = profiles_[v345 + 1024u];
							v344 = (v340 + ((f32(v346) - f32(v347)) * 6f));
						}
						let v348 = (v333 + 1u);
						var v349 = v344;
						if (v348 <= 1023u) {
							let v350 = v177 * 4u + v348;
							let v351 = profiles_[v350];
							let v352 = profiles_[v350 + 1024u];
							v349 = (v344 + ((f32(v351) - f32(v352)) * 4f));
						}
						let v353 = (v333 + 2u);
						var v354 = v349;
						if (v353 <= 1023u) {
							let v355 = v177 * 4u + v353;
							let v356 = profiles_[v355];
							let v357 = profiles_[v355 + 1024u];
							v354 = (v349 + (f32(v356) - f32(v357)));
						}
						let v358 = max(v331, (v354 * 0.00012207031f));
						if (v332 == v327) {
							v330 = v358;
							break;
						}
						else {
							v328 = v358;
							v329 = (v332 + 1u);
							continue;
						}
					}
					v326 = (v330 * 0.5f);
				}
				var v359 = v324;
				if v294 {
					var v360 = v293;
					var v361 = 0f;
					var v362 = f32();
					var v363 = u32();
					var v364 = f32();
					loop {
						let v365 = v360;
						let v366 = v361;
						let v367 = (v219 - v365);
						let v368 = (v367 + 4294967294u);
						var v369 = 0f;
						if (v368 <= 1023u) {
							let v370 = v177 * 4u + v368;
							let v371 = profiles_[v370];
							let v372 = profiles_[v370 + 1024u];
							v369 = (f32(v371) - f32(v372));
						}
						let v373 = (v367 + 4294967295u);
						var v374 = v369;
						if (v373 <= 1023u) {
							let v375 = v177 * 4u + v373;
							let v376 = profiles_[v375];
							let v377 = profiles_[v375 + 1024u];
							v374 = (v369 + ((f32(v376) - f32(v377)) * 4f));
						}
						var v378 = v374;
						if (v367 <= 1023u) {
							let v379 = v177 * 4u + v367;
							let v380 = profiles_[v379];
							let v381 = profiles_[v379 + 1024u];
							v378 = (v374 + ((f32(v380) - f32(v381)) * 6f));
						}
						let v382 = (v367 + 1u);
						var v383 = v378;
						if (v382 <= 1023u) {
							let v384 = v177 * 4u + v382;
							let v385 = profiles_[v384];
							let v386 = profiles_[v384 + 1024u];
							v383 = (v378 + ((f32(v385) - f32(v386)) * 4f));
						}
						let v387 = (v367 + 2u);
						var v388 = v383;
						if (v387 <= 1023u) {
							let v389 = v177 * 4u + v387;
							let v390 = profiles_[v389];
							let v391 = profiles_[v389 + 1024u];
							v388 = (v383 + (f32(v390) - f32(v391)));
						}
						let v392 = (v388 * 0.00012207031f);
						if ((v365 == v263) | (v392 >= v326)) {
							v362 = v392;
							v363 = v365;
							v364 = v366;
							break;
						}
						else {
							v360 = (v365 + 1u);
							v361 = v392;
							continue;
						}
					}
					v359 = ((((v362 - v326) / ((v362 - v364) + 1e-09f)) + f32(i32((0u - v363)))) + v324);
				}
				let v393 = (v325 - (v359 + (-512f)));
				var v394 = 0f;
				if v264 {
					let v395 = u32(max(i32(v263), i32(0u)));
					var v396 = 0f;
					var v397 = 0u;
					var v398 = f32();
					loop {
						let v399 = v396;
						let v400 = v397;
						let v401 = (v219 - v400);
						let v402 = (v401 + 4294967294u);
						var v403 = 0f;
						if (v402 <= 1023u) {
							let v404 = v177 * 4u + v402;
							let v405 = profiles_[v404 + 2048u];
							v403 = f32(v405);
						}
						let v406 = (v401 + 4294967295u);
						var v407 = v403;
						if (v406 <= 1023u) {
							let v408 = v177 * 4u + v406;
							let v409 = profiles_[v408 + 2048u];
							v407 = (v403 + (f32(v409) * 4f));
						}
						var v410 = v407;
						if (v401 <= 1023u) {
							let v411 = v177 * 4u + v401;
							let v412 = profiles_[v411 + 2048u];
							v410 = (v407 + (f32(v412) * 6f));
						}
						let v413 = (v401 + 1u);
						var v414 = v410;
						if (v413 <= 1023u) {
							let v415 = v177 * 4u + v413;
							let v416 = profiles_[v415 + 2048u];
							v414 = (v410 + (f32(v416) * 4f));
						}
						let v417 = (v401 + 2u);
						var v418 = v414;
						if (v417 <= 1023u) {
							let v419 = v177 * 4u + v417;
							let v420 = profiles_[v419 + 2048u];
							v418 = (v414 + f32(v420));
						}
						let v421 = max(v399, (v418 * 0.00012207031f));
						if (v400 == v395) {
							v398 = v421;
							break;
						}
						else {
							v396 = v421;
							v397 = (v400 + 1u);
							continue;
						}
					}
					v394 = (v398 * 0.5f);
				}
				var v422 = v324;
				if v294 {
					var v423 = v293;
					var v424 = 0f;
					var v425 = f32();
					var v426 = u32();
					var v427 = f32();
					loop {
						let v428 = v423;
						let v429 = v424;
						let v430 = (v219 - v428);
						let v431 = (v430 + 4294967294u);
						var v432 = 0f;
						if (v431 <= 1023u) {
							let v433 = v177 * 4u + v431;
							let v434 = profiles_[v433 + 2048u];
							v432 = f32(v434);
						}
						let v435 = (v430 + 4294967295u);
						var v436 = v432;
						if (v435 <= 1023u) {
							let v437 = v177 * 4u + v435;
							let v438 = profiles_[v437 + 2048u];
							v436 = (v432 + (f32(v438) * 4f));
						}
						var v439 = v436;
						if (v430 <= 1023u) {
							let v440 = v177 * 4u + v430;
							let v441 = profiles_[v440 + 2048u];
							v439 = (v436 + (f32(v441) * 6f));
						}
						let v442 = (v430 + 1u);
						var v443 = v439;
						if (v442 <= 1023u) {
							let v444 = v177 * 4u + v442;
							let v445 = profiles_[v444 + 2048u];
							v443 = (v439 + (f32(v445) * 4f));
						}
						let v446 = (v430 + 2u);
						var v447 = v443;
						if (v446 <= 1023u) {
							let v448 = v177 * 4u + v446;
							let v449 = profiles_[v448 + 2048u];
							v447 = (v443 + f32(v449));
						}
						let v450 = (v447 * 0.00012207031f);
						if ((v428 == v263) | (v450 >= v394)) {
							v425 = v450;
							v426 = v428;
							v427 = v429;
							break;
						}
						else {
							v423 = (v428 + 1u);
							v424 = v450;
							continue;
						}
					}
					v422 = ((((v425 - v394) / ((v425 - v427) + 1e-09f)) + f32(i32((0u - v426)))) + v324);
				}
				let v451 = (v422 + (-512f));
				var v452 = 0f;
				if v264 {
					let v453 = u32(max(i32(v263), i32(0u)));
					var v454 = 0f;
					var v455 = 0u;
					var v456 = f32();
					loop {
						let v457 = v454;
						let v458 = v455;
						let v459 = (v219 - v458);
						let v460 = (v459 + 4294967294u);
						var v461 = 0f;
						if (v460 <= 1023u) {
							let v462 = v177 * 4u + v460;
							let v463 = profiles_[v462];
							let v464 = profiles_[v462 + 2048u];
							v461 = (f32(v463) - f32(v464));
						}
						let v465 = (v459 + 4294967295u);
						var v466 = v461;
						if (v465 <= 1023u) {
							let v467 = v177 * 4u + v465;
							let v468 = profiles_[v467];
							let v469 = profiles_[v467 + 2048u];
							v466 = (v461 + ((f32(v468) - f32(v469)) * 4f));
						}
						var v470 = v466;
						if (v459 <= 1023u) {
							let v471 = v177 * 4u + v459;
							let v472 = profiles_[v471];
							let v473 = profiles_[v471 + 2048u];
							v470 = (v466 + ((f32(v472) - f32(v473)) * 6f));
						}
						let v474 = (v459 + 1u);
						var v475 = v470;
						if (v474 <= 1023u) {
							let v476 = v177 * 4u + v474;
							let v477 = profiles_[v476];
							let v478 = profiles_[v476 + 2048u];
							v475 = (v470 + ((f32(v477) - f32(v478)) * 4f));
						}
						let v479 = (v459 + 2u);
						var v480 = v475;
						if (v479 <= 1023u) {
							let v481 = v177 * 4u + v479;
							let v482 = profiles_[v481];
							let v483 = profiles_[v481 + 2048u];
							v480 = (v475 + (f32(v482) - f32(v483)));
						}
						let v484 = max(v457, (v480 * 0.00012207031f));
						if (v458 == v453) {
							v456 = v484;
							break;
						}
						else {
							v454 = v484;
							v455 = (v458 + 1u);
							continue;
						}
					}
					v452 = (v456 * 0.5f);
				}
				var v485 = v324;
				if v294 {
					var v486 = v293;
					var v487 = 0f;
					var v488 = f32();
					var v489 = u32();
					var v490 = f32();
					loop {
						let v491 = v486;
						let v492 = v487;
						let v493 = (v219 - v491);
						let v494 = (v493 + 4294967294u);
						var v495 = 0f;
						if (v494 <= 1023u) {
							let v496 = v177 * 4u + v494;
							let v497 = profiles_[v496];
							let v498 = profiles_[v496 + 2048u];
							v495 = (f32(v497) - f32(v498));
						}
						let v499 = (v493 + 4294967295u);
						var v500 = v495;
						if (v499 <= 1023u) {
							let v501 = v177 * 4u + v499;
							let v502 = profiles_[v501];
							let v503 = profiles_[v501 + 2048u];
							v500 = (v495 + ((f32(v502) - f32(v503)) * 4f));
						}
						var v504 = v500;
						if (v493 <= 1023u) {
							let v505 = v177 * 4u + v493;
							let v506 = profiles_[v505];
							let v507 = profiles_[v505 + 2048u];
							v504 = (v500 + ((f32(v506) - f32(v507)) * 6f));
						}
						let v508 = (v493 + 1u);
						var v509 = v504;
						if (v508 <= 1023u) {
							let v510 = v177 * 4u + v508;
							let v511 = profiles_[v510];
							let v512 = profiles_[v510 + 2048u];
							v509 = (v504 + ((f32(v511) - f32(v512)) * 4f));
						}
						let v513 = (v493 + 2u);
						var v514 = v509;
						if (v513 <= 1023u) {
							let v515 = v177 * 4u + v513;
							let v516 = profiles_[v515];
							let v517 = profiles_[v515 + 2048u];
							v514 = (v509 + (f32(v516) - f32(v517)));
						}
						let v518 = (v514 * 0.00012207031f);
						if ((v491 == v263) | (v518 >= v452)) {
							v488 = v518;
							v489 = v491;
							v490 = v492;
							break;
						}
						else {
							v486 = (v491 + 1u);
							v487 = v518;
							continue;
						}
					}
					v485 = ((((v488 - v452) / ((v488 - v490) + 1e-09f)) + f32(i32((0u - v489)))) + v324);
				}
				let v519 = (v451 - (v485 + (-512f)));
				probes_[v8 * 2u + 113u] = 1u;
				var v520 = 0f;
				if v264 {
					let v521 = u32(max(i32(v263), i32(0u)));
					var v522 = 0f;
					var v523 = 0u;
					var v524 = f32();
					loop {
						let v525 = v522;
						let v526 = v523;
						let v527 = (v219 - v526);
						let v528 = (v527 + 4294967294u);
						var v529 = 0f;
						if (v528 <= 1023u) {
							let v530 = v177 * 4u + v528;
							let v531 = profiles_[v530];
							v529 = f32(v531);
						}
						let v532 = (v527 + 4294967295u);
						var v533 = v529;
						if (v532 <= 1023u) {
							let v534 = v177 * 4u + v532;
							let v535 = profiles_[v534];
							v533 = (v529 + (f32(v535) * 4f));
						}
						var v536 = v533;
						if (v527 <= 1023u) {
							let v537 = v177 * 4u + v527;
							let v538 = profiles_[v537];
							v536 = (v533 + (f32(v538) * 6f));
						}
						let v539 = (v527 + 1u);
						var v540 = v536;
						if (v539 <= 1023u) {
							let v541 = v177 * 4u + v539;
							let v542 = profiles_[v541];
							v540 = (v536 + (f32(v542) * 4f));
						}
						let v543 = (v527 + 2u);
						var v544 = v540;
						if (v543 <= 1023u) {
							let v545 = v177 * 4u + v543;
							let v546 = profiles_[v545];
							v544 = (v540 + f32(v546));
						}
						let v547 = max(v525, (v544 * 0.00012207031f));
						if (v526 == v521) {
							v524 = v547;
							break;
						}
						else {
							v522 = v547;
							v523 = (v526 + 1u);
							continue;
						}
					}
					v520 = (v524 * 0.5f);
				}
				var v548 = v324;
				if v294 {
					var v549 = v293;
					var v550 = 0f;
					var v551 = f32();
					var v552 = u32();
					var v553 = f32();
					loop {
						let v554 = v549;
						let v555 = v550;
						let v556 = (v219 - v554);
						let v557 = (v556 + 4294967294u);
						var v558 = 0f;
						if (v557 <= 1023u) {
							let v559 = v177 * 4u + v557;
							let v560 = profiles_[v559];
							v558 = f32(v560);
						}
						let v561 = (v556 + 4294967295u);
						var v562 = v558;
						if (v561 <= 1023u) {
							let v563 = v177 * 4u + v561;
							let v564 = profiles_[v563];
							v562 = (v558 + (f32(v564) * 4f));
						}
						var v565 = v562;
						if (v556 <= 1023u) {
							let v566 = v177 * 4u + v556;
							let v567 = profiles_[v566];
							v565 = (v562 + (f32(v567) * 6f));
						}
						let v568 = (v556 + 1u);
						var v569 = v565;
						if (v568 <= 1023u) {
							let v570 = v177 * 4u + v568;
							let v571 = profiles_[v570];
							v569 = (v565 + (f32(v571) * 4f));
						}
						let v572 = (v556 + 2u);
						var v573 = v569;
						if (v572 <= 1023u) {
							let v574 = v177 * 4u + v572;
							let v575 = profiles_[v574];
							v573 = (v569 + f32(v575));
						}
						let v576 = (v573 * 0.00012207031f);
						if ((v554 == v263) | (v576 >= v520)) {
							v551 = v576;
							v552 = v554;
							v553 = v555;
							break;
						}
						else {
							v549 = (v554 + 1u);
							v550 = v576;
							continue;
						}
					}
					v548 = ((((v551 - v520) / ((v551 - v553) + 1e-09f)) + f32(i32((0u - v552)))) + v324);
				}
				probes_[v8 * 2u + 114u] = bitcast<u32>((v13 * (v548 + (-512f))));
				var v577 = 0f;
				var v578 = 0u;
				var v579 = f32();
				loop {
					let v580 = v577;
					let v581 = v578;
					let v582 = (v581 + v241);
					let v583 = (v582 + 4294967294u);
					var v584 = 0f;
					if (v583 <= 1023u) {
						let v585 = v177 * 4u + v583;
						let v586 = profiles_[v585];
						v584 = f32(v586);
					}
					let v587 = (v582 + 4294967295u);
					var v588 = v584;
					if (v587 <= 1023u) {
						let v589 = v177 * 4u + v587;
						let v590 = profiles_[v589];
						v588 = (v584 + (f32(v590) * 4f));
					}
					var v591 = v588;
					if (v582 <= 1023u) {
						let v592 = v177 * 4u + v582;
						let v593 = profiles_[v592];
						v591 = (v588 + (f32(v593) * 6f));
					}
					let v594 = (v582 + 1u);
					var v595 = v591;
					if (v594 <= 1023u) {
						let v596 = v177 * 4u + v594;
						let v597 = profiles_[v596];
						v595 = (v591 + (f32(v597) * 4f));
					}
					let v598 = (v582 + 2u);
					var v599 = v595;
					if (v598 <= 1023u) {
						let v600 = v177 * 4u + v598;
						let v601 = profiles_[v600];
						v599 = (v595 + f32(v601));
					}
					let v602 = max(v580, (v599 * 0.00012207031f));
					let v603 = (v581 + 1u);
					if (v603 == 7u) {
						v579 = v602;
						break;
					}
					else {
						v577 = v602;
						v578 = v603;
						continue;
					}
				}
				let v604 = (v579 * 0.5f);
				var v605 = 4294967293u;
				var v606 = 0f;
				var v607 = f32();
				var v608 = u32();
				var v609 = f32();
				loop {
					let v610 = v605;
					let v611 = v606;
					let v612 = (v610 + v241);
					let v613 = (v612 + 4294967294u);
					var v614 = 0f;
					if (v613 <= 1023u) {
						let v615 = v177 * 4u + v613;
						let v616 = profiles_[v615];
						v614 = f32(v616);
					}
					let v617 = (v612 + 4294967295u);
					var v618 = v614;
					if (v617 <= 1023u) {
						let v619 = v177 * 4u + v617;
						let v620 = profiles_[v619];
						v618 = (v614 + (f32(v620) * 4f));
					}
					var v621 = v618;
					if (v612 <= 1023u) {
						let v622 = v177 * 4u + v612;
						let v623 = profiles_[v622];
						v621 = (v618 + (f32(v623) * 6f));
					}
					let v624 = (v612 + 1u);
					var v625 = v621;
					if (v624 <= 1023u) {
						let v626 = v177 * 4u + v624;
						let v627 = profiles_[v626];
						v625 = (v621 + (f32(v627) * 4f));
					}
					let v628 = (v612 + 2u);
					var v629 = v625;
					if (v628 <= 1023u) {
						let v630 = v177 * 4u + v628;
						let v631 = profiles_[v630];
						v629 = (v625 + f32(v631));
					}
					let v632 = (v629 * 0.00012207031f);
					let v633 = (v610 + 1u);
					if select((v633 == 7u), true, (v632 >= v604)) {
						v607 = v632;
						v608 = v610;
						v609 = v611;
						break;
					}
					else {
						v605 = v633;
						v606 = v632;
						continue;
					}
				}
				probes_[v8 * 2u + 115u] = bitcast<u32>((v13 * ((f32(i32(v241)) - (((v607 - v604) / ((v607 - v609) + 1e-09f)) + f32(i32((0u - v608))))) + (-512f))));
				let v634 = ((v13 * (-v393)) / v188);
				let v635 = ((v13 * (-v519)) / v189);
				let v636 = inverseSqrt(((((v634 * v634) + 1f) + (v635 * v635)) + 1e-30f));
				probes_[v8 * 2u + 116u] = bitcast<u32>((v634 * v636));
				probes_[v8 * 2u + 117u] = bitcast<u32>(v636);
				probes_[v8 * 2u + 118u] = bitcast<u32>((v635 * v636));
			}
		}
	}
}
