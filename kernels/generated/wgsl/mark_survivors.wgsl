@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(23) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> state_: array<vec4u>;
@group(0) @binding(30) var<storage, read> point_: array<vec4u>;
@group(0) @binding(31) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(32) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(33) var<storage, read_write> life_: array<vec2u>;
@group(0) @binding(34) var<storage, read_write> tally_: array<u32>;
@group(0) @binding(35) var<storage, read> drains_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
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
		let v7 = signature_[14u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[16u].z;
			let v10 = (signature_[16u].w == 0u);
			var v11 = v10;
			if (!v10) {
				let v12 = v9 * 2u + v6;
				let v13 = life_[v12];
				let v14 = (bitcast<f32>(signature_[18u].z) + bitcast<f32>(v13.x));
				life_[v12].x = bitcast<u32>(v14);
				let v15 = life_[v12];
				let v16 = bitcast<f32>(v15.y);
				v11 = select((v14 < v16), true, (v16 == 0f));
			}
			var v17 = 0u;
			if v11 {
				let v18 = signature_[18u].x;
				var v19 = 1u;
				if (v18 != 0u) {
					let v20 = signature_[16u].x;
					var v21 = 1u;
					if (signature_[16u].y != 0u) {
						let v22 = signature_[17u].z;
						let v23 = signature_[15u].z;
						let v24 = v23 + v6;
						let v25 = motion_[v24];
						let v26 = v20 + v6;
						let v27 = previous_point_[v26];
						let v28 = bitcast<f32>(v27.x);
						let v29 = bitcast<f32>(v27.y);
						let v30 = bitcast<f32>(v27.z);
						let v31 = signature_[15u].x;
						let v32 = v31 + v6;
						let v33 = point_[v32];
						let v34 = bitcast<f32>(v33.x);
						let v35 = bitcast<f32>(v33.y);
						let v36 = bitcast<f32>(v33.z);
						let v37 = signature_[9u].z;
						let v38 = ((v25.w >> 24u) & 15u);
						let v39 = v37 + v38 * 5u;
						let v40 = bitcast<f32>(signature_[0u].z);
						let v41 = ((bitcast<f32>(materials_[v39 + 3u].w) + 1.1f) * v40);
						let v42 = (1u << v38);
						let v43 = (v41 * 1e-06f);
						let v44 = (v41 * 2f);
						let v45 = (v34 - v28);
						let v46 = (v35 - v29);
						let v47 = (v36 - v30);
						let v48 = (signature_[13u].x != 0u);
						let v49 = bitcast<f32>(signature_[10u].x);
						let v50 = bitcast<f32>(signature_[10u].y);
						let v51 = bitcast<f32>(signature_[10u].z);
						let v52 = bitcast<f32>(signature_[10u].w);
						let v53 = bitcast<f32>(signature_[11u].x);
						let v54 = bitcast<f32>(signature_[11u].y);
						let v55 = signature_[11u].z;
						let v56 = signature_[12u].z;
						let v57 = (v40 * (-0.02f));
						let v58 = (v41 * 0.5f);
						var v59 = 3e+38f;
						var v60 = 0u;
						var v61 = f32();
						loop {
							let v62 = v59;
							let v63 = v60;
							let v64 = v22 + v63 * 17u;
							let v65 = drains_[v64 + 16u];
							var v66 = v62;
							if ((v65.z & v42) != 0u) {
								let v67 = drains_[v64 + 15u];
								let v68 = drains_[v64 + 16u];
								let v69 = (v28 - bitcast<f32>(v67.w));
								let v70 = (v29 - bitcast<f32>(v68.x));
								let v71 = (v30 - bitcast<f32>(v68.y));
								let v72 = drains_[v64 + 13u];
								let v73 = drains_[v64 + 14u];
								let v74 = (((v69 * bitcast<f32>(v72.z)) + (v70 * bitcast<f32>(v72.w))) + (v71 * bitcast<f32>(v73.x)));
								let v75 = (((v69 * bitcast<f32>(v73.y)) + (v70 * bitcast<f32>(v73.z))) + (v71 * bitcast<f32>(v73.w)));
								let v76 = (((v69 * bitcast<f32>(v67.x)) + (v70 * bitcast<f32>(v67.y))) + (v71 * bitcast<f32>(v67.z)));
								let v77 = drains_[v64 + 12u];
								let v78 = (v34 - bitcast<f32>(v77.w));
								let v79 = (v35 - bitcast<f32>(v72.x));
								let v80 = (v36 - bitcast<f32>(v72.y));
								let v81 = drains_[v64 + 10u];
								let v82 = bitcast<f32>(v81.z);
								let v83 = bitcast<f32>(v81.w);
								let v84 = drains_[v64 + 11u];
								let v85 = bitcast<f32>(v84.x);
								let v86 = (((v78 * v82) + (v79 * v83)) + (v80 * v85));
								let v87 = bitcast<f32>(v84.y);
								let v88 = bitcast<f32>(v84.z);
								let v89 = bitcast<f32>(v84.w);
								let v90 = (((v78 * v87) + (v79 * v88)) + (v80 * v89));
								let v91 = bitcast<f32>(v77.x);
								let v92 = bitcast<f32>(v77.y);
								let v93 = bitcast<f32>(v77.z);
								let v94 = (((v78 * v91) + (v79 * v92)) + (v80 * v93));
								let v95 = (v86 - v74);
								let v96 = (v90 - v75);
								let v97 = (v94 - v76);
								let v98 = (v43 + sqrt((((v95 * v95) + (v96 * v96)) + (v97 * v97))));
								let v99 = drains_[v64 + 4u];
								let v100 = (v99.x != 5u);
								var v101 = f32();
								var v102 = 0f;
								var v103 = 0u;
								var v104 = u32();
								var v105 = f32();
								loop {
									let v106 = v101;
									let v107 = v102;
									let v108 = v103;
									let v109 = (v98 * (1f - v107));
									let v110 = (v74 + (v95 * v107));
									let v111 = (v75 + (v96 * v107));
									let v112 = (v76 + (v97 * v107));
									let v113 = (v44 + v109);
									var v114 = f32();
									var v115 = f32();
									var v116 = f32();
									var v117 = f32();
									var v118 = true;
									if v100 {
										let v119 = drains_[v64 + 4u];
										let v120 = bitcast<f32>(v119.y);
										let v121 = bitcast<f32>(v119.z);
										let v122 = bitcast<f32>(v119.w);
										var v123 = f32();
										var v124 = f32();
										var v125 = f32();
										var v126 = f32();
										var v127 = false;
										var v128 = true;
										if (i32(v99.x) >= i32(2u)) {
											var v129 = f32();
											var v130 = f32();
											var v131 = f32();
											var v132 = f32();
											var v133 = false;
											var v134 = true;
											if (i32(v99.x) >= i32(3u)) {
												var v135 = f32();
												var v136 = f32();
												var v137 = f32();
												var v138 = f32();
												var v139 = true;
												if (v99.x == 3u) {
													let v140 = (v111 - min(max(v111, (v120 - v121)), (v121 - v120)));
													let v141 = sqrt(((v112 * v112) + ((v110 * v110) + (v140 * v140))));
													let v142 = (v141 > 1e-12f);
													let v143 = (1f / v141);
													v135 = select(0f, (v112 * v143), v142);
													v136 = select(1f, (v140 * v143), v142);
													v137 = select(0f, (v110 * v143), v142);
													v138 = (v141 - v120);
													v139 = false;
												}
												v129 = v135;
												v130 = v136;
												v131 = v137;
												v132 = v138;
												v133 = v139;
												v134 = false;
											}
											var v144 = v129;
											var v145 = v130;
											var v146 = v131;
											var v147 = v132;
											if v134 {
												let v148 = sqrt(((v110 * v110) + (v112 * v112)));
												var v149 = 1f;
												var v150 = 0f;
												if (v148 > 1e-12f) {
													v149 = (v110 / v148);
													v150 = (v112 / v148);
												}
												let v151 = select(1f, (-1f), (v111 < 0f));
												let v152 = (abs(v148) - v120);
												let v153 = (abs(v111) - v121);
												let v154 = max(v152, 0f);
												let v155 = max(v153, 0f);
												let v156 = sqrt(((v154 * v154) + (v155 * v155)));
												var v157 = f32();
												var v158 = f32();
												var v159 = f32();
												var v160 = true;
												if (!(v156 > 1e-12f)) {
													var v161 = v151;
													var v162 = 0f;
													var v163 = v153;
													if ((!(v153 >= v152)) | (!(v153 >= (-1e+30f)))) {
														let v164 = (!(v152 >= (-1e+30f)));
														v161 = 0f;
														v162 = select(1f, 0f, v164);
														v163 = select(v152, (-1e+30f), v164);
													}
													v157 = v161;
													v158 = v162;
													v159 = v163;
													v160 = false;
												}
												var v165 = v159;
												var v166 = v158;
												var v167 = v157;
												if v160 {
													let v168 = (1f / v156);
													v165 = v156;
													v166 = (v154 * v168);
													v167 = ((v151 * v155) * v168);
												}
												v144 = ((v150 * v166) + 0f);
												v145 = ((v166 * 0f) + v167);
												v146 = ((v149 * v166) + 0f);
												v147 = v165;
											}
											v123 = v144;
											v124 = v145;
											v125 = v146;
											v126 = v147;
											v127 = v133;
											v128 = false;
										}
										var v169 = v123;
										var v170 = v124;
										var v171 = v125;
										var v172 = v126;
										var v173 = false;
										var v174 = v127;
										if v128 {
											var v175 = f32();
											var v176 = f32();
											var v177 = f32();
											var v178 = f32();
											var v179 = true;
											if (i32(v99.x) >= i32(1u)) {
												let v180 = select(1f, (-1f), (v110 < 0f));
												let v181 = select(1f, (-1f), (v111 < 0f));
												let v182 = select(1f, (-1f), (v112 < 0f));
												let v183 = (abs(v110) - v120);
												let v184 = (abs(v111) - v121);
												let v185 = (abs(v112) - v122);
												let v186 = max(v183, 0f);
												let v187 = max(v184, 0f);
												let v188 = max(v185, 0f);
												let v189 = sqrt((((v186 * v186) + (v187 * v187)) + (v188 * v188)));
												var v190 = f32();
												var v191 = f32();
												var v192 = f32();
												var v193 = f32();
												var v194 = true;
												if (!(v189 > 1e-12f)) {
													var v195 = 0f;
													var v196 = v181;
													var v197 = 0f;
													var v198 = v184;
													if select((!(v184 >= v185)), true, (!(v184 >= v183))) {
														let v199 = (!(v183 >= v185));
														v195 = select(0f, v182, v199);
														v196 = 0f;
														v197 = select(v180, 0f, v199);
														v198 = select(v183, v185, v199);
													}
													v190 = v195;
													v191 = v196;
													v192 = v197;
													v193 = v198;
													v194 = false;
												}
												var v200 = v190;
												var v201 = v191;
												var v202 = v192;
												var v203 = v193;
												if v194 {
													let v204 = (1f / v189);
													v200 = ((v182 * v188) * v204);
													v201 = ((v181 * v187) * v204);
													v202 = ((v180 * v186) * v204);
													v203 = v189;
												}
												v175 = v200;
												v176 = v201;
												v177 = v202;
												v178 = v203;
												v179 = false;
											}
											var v205 = false;
											var v206 = v127;
											if v179 {
												v205 = true;
												v206 = (v99.x != 0u);
											}
											v169 = v175;
											v170 = v176;
											v171 = v177;
											v172 = v178;
											v173 = v205;
											v174 = v206;
										}
										var v207 = v169;
										var v208 = v170;
										var v209 = v171;
										var v210 = v172;
										var v211 = v173;
										if v174 {
											v207 = v122;
											v208 = v121;
											v209 = v120;
											v210 = (((v110 * v120) + (v111 * v121)) + (v112 * v122));
											v211 = false;
										}
										var v212 = v207;
										var v213 = v208;
										var v214 = v209;
										var v215 = v210;
										if v211 {
											let v216 = sqrt(((v112 * v112) + ((v110 * v110) + (v111 * v111))));
											let v217 = (v216 > 1e-12f);
											let v218 = (1f / v216);
											v212 = select(0f, (v112 * v218), v217);
											v213 = select(1f, (v111 * v218), v217);
											v214 = select(0f, (v110 * v218), v217);
											v215 = (v216 - v120);
										}
										v114 = v212;
										v115 = v213;
										v116 = v214;
										v117 = v215;
										v118 = false;
									}
									var v219 = v114;
									var v220 = v115;
									var v221 = v116;
									var v222 = v117;
									if v118 {
										let v223 = drains_[v64 + 5u];
										let v224 = bitcast<f32>(v223.x);
										let v225 = bitcast<f32>(v223.y);
										let v226 = bitcast<f32>(v223.z);
										let v227 = bitcast<f32>(v223.w);
										let v228 = drains_[v64 + 6u];
										let v229 = bitcast<f32>(v228.x);
										let v230 = bitcast<f32>(v228.y);
										let v231 = bitcast<f32>(v228.z);
										let v232 = bitcast<f32>(v228.w);
										let v233 = drains_[v64 + 7u];
										let v234 = bitcast<f32>(v233.x);
										let v235 = drains_[v64 + 9u];
										let v236 = bitcast<f32>(v235.z);
										let v237 = bitcast<f32>(v235.w);
										let v238 = drains_[v64 + 10u];
										let v239 = bitcast<f32>(v238.x);
										let v240 = drains_[v64 + 8u];
										let v241 = drains_[v64 + 2u];
										let v242 = select(0f, (bitcast<f32>(v241.w) + 0f), (bitcast<f32>(v241.z) > 0f));
										let v243 = ((v112 * bitcast<f32>(v240.w)) + ((v111 * bitcast<f32>(v240.x)) + (v110 * bitcast<f32>(v233.y))));
										let v244 = ((v112 * bitcast<f32>(v235.x)) + ((v111 * bitcast<f32>(v240.y)) + (v110 * bitcast<f32>(v233.z))));
										let v245 = ((v112 * bitcast<f32>(v235.y)) + ((v111 * bitcast<f32>(v240.z)) + (v110 * bitcast<f32>(v233.w))));
										let v246 = drains_[v64 + 3u];
										let v247 = drains_[v64];
										let v248 = v247.x + (v246.x * u32(min(max((bitcast<f32>(v246.y) * v242), 0f), 7f))) * 2u;
										let v249 = pool_[v248];
										let v250 = pool_[v248 + 1u];
										let v251 = (v236 * max(max((bitcast<f32>(v249.x) - v243), ((v243 - bitcast<f32>(v250.x)) + 0f)), 0f));
										let v252 = (v237 * max(max((bitcast<f32>(v249.y) - v244), ((v244 - bitcast<f32>(v250.y)) + 0f)), 0f));
										let v253 = (v239 * max(max((bitcast<f32>(v249.z) - v245), ((v245 - bitcast<f32>(v250.z)) + 0f)), 0f));
										let v254 = (!(v242 == 0f));
										var v255 = false;
										var v256 = 0f;
										var v257 = 0f;
										var v258 = 0f;
										var v259 = (v113 * v113);
										var v260 = false;
										var v261 = (((v251 * v251) + (v252 * v252)) + (v253 * v253));
										var v262 = (v250.w | (v249.w << 3u));
										var v263 = 3e+38f;
										var v264 = 0u;
										var v265 = bool();
										var v266 = f32();
										var v267 = f32();
										var v268 = f32();
										var v269 = f32();
										var v270 = bool();
										var v271 = f32();
										loop {
											let v272 = v255;
											let v273 = v256;
											let v274 = v257;
											let v275 = v258;
											let v276 = v259;
											let v277 = v260;
											let v278 = v261;
											let v279 = v262;
											let v280 = v263;
											let v281 = v264;
											let v282 = (v278 < v276);
											let v283 = (v279 & 7u);
											var v284 = v278;
											var v285 = v279;
											var v286 = v280;
											var v287 = v281;
											var v288 = v282;
											var v289 = v283;
											if (v282 & (v283 == 0u)) {
												var v290 = v281;
												var v291 = v280;
												var v292 = v279;
												var v293 = f32();
												var v294 = u32();
												var v295 = bool();
												var v296 = u32();
												var v297 = u32();
												var v298 = f32();
												loop {
													let v299 = v290;
													let v300 = v291;
													let v301 = v292;
													let v302 = v248 + (v301 >> 3u) * 2u;
													let v303 = pool_[v302];
													let v304 = pool_[v302 + 1u];
													let v305 = (v304.w | (v303.w << 3u));
													let v306 = (v236 * max(max((bitcast<f32>(v303.x) - v243), ((v243 - bitcast<f32>(v304.x)) + 0f)), 0f));
													let v307 = (v237 * max(max((bitcast<f32>(v303.y) - v244), ((v244 - bitcast<f32>(v304.y)) + 0f)), 0f));
													let v308 = (v239 * max(max((bitcast<f32>(v303.z) - v245), ((v245 - bitcast<f32>(v304.z)) + 0f)), 0f));
													let v309 = (((v306 * v306) + (v307 * v307)) + (v308 * v308));
													let v310 = pool_[v302 + 2u];
													let v311 = pool_[v302 + 3u];
													let v312 = (v311.w | (v310.w << 3u));
													let v313 = (v236 * max(max((bitcast<f32>(v310.x) - v243), ((v243 - bitcast<f32>(v311.x)) + 0f)), 0f));
													let v314 = (v237 * max(max((bitcast<f32>(v310.y) - v244), ((v244 - bitcast<f32>(v311.y)) + 0f)), 0f));
													let v315 = (v239 * max(max((bitcast<f32>(v310.z) - v245), ((v245 - bitcast<f32>(v311.z)) + 0f)), 0f));
													let v316 = (((v313 * v313) + (v314 * v314)) + (v315 * v315));
													let v317 = (v309 <= v316);
													let v318 = select(v309, v316, v317);
													let v319 = select(v312, v305, v317);
													let v320 = select(v316, v309, v317);
													var v321 = f32();
													var v322 = true;
													if (!(v318 < v276)) {
														v321 = min(v318, v300);
														v322 = false;
													}
													var v323 = v321;
													var v324 = v299;
													if v322 {
														stack[v299 * 2u] = select(v305, v312, v317);
														stack[v299 * 2u + 1u] = bitcast<u32>(v318);
														v323 = v300;
														v324 = (v299 + 1u);
													}
													let v325 = (v320 < v276);
													let v326 = (v319 & 7u);
													if (!(v325 & (v326 == 0u))) {
														v293 = v323;
														v294 = v324;
														v295 = v325;
														v296 = v326;
														v297 = v319;
														v298 = v320;
														break;
													}
													else {
														v290 = v324;
														v291 = v323;
														v292 = v319;
														continue;
													}
												}
												v284 = v298;
												v285 = v297;
												v286 = v293;
												v287 = v294;
												v288 = v295;
												v289 = v296;
											}
											var v327 = f32();
											var v328 = true;
											if (!v288) {
												v327 = min(v284, v286);
												v328 = false;
											}
											var v329 = v272;
											var v330 = v273;
											var v331 = v274;
											var v332 = v275;
											var v333 = v276;
											var v334 = v277;
											var v335 = v327;
											if v328 {
												var v336 = v277;
												var v337 = v276;
												var v338 = v275;
												var v339 = v274;
												var v340 = v273;
												var v341 = v272;
												if (v289 != 0u) {
													let v342 = (v285 >> 3u);
													let v343 = drains_[v64];
													var v344 = 0u;
													var v345 = v276;
													var v346 = v275;
													var v347 = v274;
													var v348 = v273;
													var v349 = v272;
													var v350 = bool();
													var v351 = f32();
													var v352 = f32();
													var v353 = f32();
													var v354 = f32();
													loop {
														let v355 = v344;
														let v356 = v345;
														let v357 = v346;
														let v358 = v347;
														let v359 = v348;
														let v360 = v349;
														let v361 = ((v355 + v342) * 3u);
														let v362 = v343.z + v361;
														let v363 = pool_[v362];
														let v364 = bitcast<f32>(v363.x);
														let v365 = bitcast<f32>(v363.y);
														let v366 = bitcast<f32>(v363.z);
														let v367 = pool_[v362 + 1u];
														let v368 = bitcast<f32>(v367.x);
														let v369 = bitcast<f32>(v367.y);
														let v370 = bitcast<f32>(v367.z);
														let v371 = pool_[v362 + 2u];
														let v372 = bitcast<f32>(v371.x);
														let v373 = bitcast<f32>(v371.y);
														let v374 = bitcast<f32>(v371.z);
														var v375 = v364;
														var v376 = v365;
														var v377 = v366;
														var v378 = v368;
														var v379 = v369;
														var v380 = v370;
														var v381 = v372;
														var v382 = v373;
														var v383 = v374;
														if v254 {
															let v384 = drains_[v64 + 2u];
															let v385 = v384.x + v361;
															let v386 = pool_[v385];
															let v387 = pool_[v385 + 1u];
															let v388 = pool_[v385 + 2u];
															v375 = (v364 - (v242 * bitcast<f32>(v386.x)));
															v376 = (v365 - (v242 * bitcast<f32>(v386.y)));
															v377 = (v366 - (v242 * bitcast<f32>(v386.z)));
															v378 = (v368 - (v242 * bitcast<f32>(v387.x)));
															v379 = (v369 - (v242 * bitcast<f32>(v387.y)));
															v380 = (v370 - (v242 * bitcast<f32>(v387.z)));
															v381 = (v372 - (v242 * bitcast<f32>(v388.x)));
															v382 = (v373 - (v242 * bitcast<f32>(v388.y)));
															v383 = (v374 - (v242 * bitcast<f32>(v388.z)));
														}
														let v389 = (v375 - v243);
														let v390 = (v376 - v244);
														let v391 = (v377 - v245);
														let v392 = (v378 - v243);
														let v393 = (v379 - v244);
														let v394 = (v380 - v245);
														let v395 = (v381 - v243);
														let v396 = (v382 - v244);
														let v397 = (v383 - v245);
														let v398 = (v236 * max(max(min(min(v389, v392), v395), (0f - max(max(v389, v392), v395))), 0f));
														let v399 = (v237 * max(max(min(min(v390, v393), v396), (0f - max(max(v390, v393), v396))), 0f));
														let v400 = (v239 * max(max(min(min(v391, v394), v397), (0f - max(max(v391, v394), v397))), 0f));
														var v401 = v360;
														var v402 = v359;
														var v403 = v358;
														var v404 = v357;
														var v405 = v356;
														if (!((((v398 * v398) + (v399 * v399)) + (v400 * v400)) >= v356)) {
															let v406 = (((v224 * v389) + (v227 * v390)) + (v231 * v391));
															let v407 = (((v225 * v389) + (v229 * v390)) + (v232 * v391));
															let v408 = (((v226 * v389) + (v230 * v390)) + (v234 * v391));
															let v409 = (((v224 * v392) + (v227 * v393)) + (v231 * v394));
															let v410 = (((v225 * v392) + (v229 * v393)) + (v232 * v394));
															let v411 = (((v226 * v392) + (v230 * v393)) + (v234 * v394));
															let v412 = (((v224 * v395) + (v227 * v396)) + (v231 * v397));
															let v413 = (((v225 * v395) + (v229 * v396)) + (v232 * v397));
															let v414 = (((v226 * v395) + (v230 * v396)) + (v234 * v397));
															let v415 = (v409 - v406);
															let v416 = (v410 - v407);
															let v417 = (v411 - v408);
															let v418 = (v412 - v409);
															let v419 = (v413 - v410);
															let v420 = (v414 - v411);
															let v421 = (v406 - v412);
															let v422 = (v407 - v413);
															let v423 = (v408 - v414);
															let v424 = ((v416 * v420) - (v417 * v419));
															let v425 = ((v417 * v418) - (v415 * v420));
															let v426 = ((v415 * v419) - (v416 * v418));
															let v427 = inverseSqrt((((v426 * v426) + ((v424 * v424) + (v425 * v425))) + 1e-30f));
															let v428 = (v424 * v427);
															let v429 = (v425 * v427);
															let v430 = (v426 * v427);
															let v431 = ((v408 * v430) + ((v406 * v428) + (v407 * v429)));
															let v432 = (-v431);
															var v433 = v356;
															var v434 = v357;
															var v435 = v358;
															var v436 = v359;
															var v437 = v360;
															if (!((v431 * v431) >= v356)) {
																let v438 = ((((((v406 * v416) - (v407 * v415)) * v430) + ((((v407 * v417) - (v408 * v416)) * v428) + (((v408 * v415) - (v406 * v417)) * v429))) > 0f) & (((((v409 * v419) - (v410 * v418)) * v430) + ((((v410 * v420) - (v411 * v419)) * v428) + (((v411 * v418) - (v409 * v420)) * v429))) > 0f));
																var v439 = f32();
																var v440 = f32();
																var v441 = f32();
																var v442 = false;
																var v443 = true;
																if (!((((((v412 * v422) - (v413 * v421)) * v430) + ((((v413 * v423) - (v414 * v422)) * v428) + (((v414 * v421) - (v412 * v423)) * v429))) > 0f) & v438)) {
																	let v444 = min(max(((-((v408 * v417) + ((v406 * v415) + (v407 * v416)))) / (((v417 * v417) + ((v415 * v415) + (v416 * v416))) + 1e-36f)), 0f), 1f);
																	let v445 = (v406 + (v415 * v444));
																	let v446 = (v407 + (v416 * v444));
																	let v447 = (v408 + (v417 * v444));
																	let v448 = min(max(((-((v411 * v420) + ((v409 * v418) + (v410 * v419)))) / (((v420 * v420) + ((v418 * v418) + (v419 * v419))) + 1e-36f)), 0f), 1f);
																	let v449 = (v409 + (v418 * v448));
																	let v450 = (v410 + (v419 * v448));
																	let v451 = (v411 + (v420 * v448));
																	let v452 = (((v447 * v447) + ((v445 * v445) + (v446 * v446))) < ((v451 * v451) + ((v449 * v449) + (v450 * v450))));
																	let v453 = select(v449, v445, v452);
																	let v454 = select(v450, v446, v452);
																	let v455 = select(v451, v447, v452);
																	let v456 = min(max(((-((v414 * v423) + ((v412 * v421) + (v413 * v422)))) / (((v423 * v423) + ((v421 * v421) + (v422 * v422))) + 1e-36f)), 0f), 1f);
																	let v457 = (v412 + (v421 * v456));
																	let v458 = (v413 + (v422 * v456));
																	let v459 = (v414 + (v423 * v456));
																	let v460 = (((v455 * v455) + ((v453 * v453) + (v454 * v454))) < ((v459 * v459) + ((v457 * v457) + (v458 * v458))));
																	let v461 = select(v457, v453, v460);
																	let v462 = select(v458, v454, v460);
																	let v463 = select(v459, v455, v460);
																	v439 = (-v463);
																	v440 = (-v462);
																	v441 = (-v461);
																	v442 = (((v463 * v463) + ((v461 * v461) + (v462 * v462))) < v356);
																	v443 = false;
																}
																var v464 = v439;
																var v465 = v440;
																var v466 = v441;
																var v467 = v442;
																if v443 {
																	v464 = (v430 * v432);
																	v465 = (v429 * v432);
																	v466 = (v428 * v432);
																	v467 = true;
																}
																var v468 = v356;
																var v469 = v357;
																var v470 = v358;
																var v471 = v359;
																var v472 = v360;
																if v467 {
																	let v473 = (((v466 * v466) + (v465 * v465)) + (v464 * v464));
																	let v474 = (v473 > 1e-24f);
																	v468 = v473;
																	v469 = select(v428, v466, v474);
																	v470 = select(v429, v465, v474);
																	v471 = select(v430, v464, v474);
																	v472 = true;
																}
																v433 = v468;
																v434 = v469;
																v435 = v470;
																v436 = v471;
																v437 = v472;
															}
															v401 = v437;
															v402 = v436;
															v403 = v435;
															v404 = v434;
															v405 = v433;
														}
														let v475 = (v355 + 1u);
														if (v475 == v289) {
															v350 = v401;
															v351 = v402;
															v352 = v403;
															v353 = v404;
															v354 = v405;
															break;
														}
														else {
															v344 = v475;
															v345 = v405;
															v346 = v404;
															v347 = v403;
															v348 = v402;
															v349 = v401;
															continue;
														}
													}
													v336 = true;
													v337 = v354;
													v338 = v353;
													v339 = v352;
													v340 = v351;
													v341 = v350;
												}
												v329 = v341;
												v330 = v340;
												v331 = v339;
												v332 = v338;
												v333 = v337;
												v334 = v336;
												v335 = v286;
											}
											var v476 = u32();
											var v477 = u32();
											var v478 = f32();
											var v479 = true;
											if (v287 != 0u) {
												let v480 = (v287 + 4294967295u);
												let v481 = stack[v480 * 2u];
												let v482 = stack[v480 * 2u + 1u];
												v476 = v480;
												v477 = v481;
												v478 = bitcast<f32>(v482);
												v479 = false;
											}
											if v479 {
												v265 = v329;
												v266 = v330;
												v267 = v331;
												v268 = v332;
												v269 = v333;
												v270 = v334;
												v271 = v335;
												break;
											}
											else {
												v255 = v329;
												v256 = v330;
												v257 = v331;
												v258 = v332;
												v259 = v333;
												v260 = v334;
												v261 = v478;
												v262 = v477;
												v263 = v335;
												v264 = v476;
												continue;
											}
										}
										let v483 = inverseSqrt((((v266 * v266) + ((v267 * v267) + (v268 * v268))) + 1e-30f));
										v219 = (v266 * v483);
										v220 = (v267 * v483);
										v221 = (v268 * v483);
										v222 = select(select(max(sqrt(v271), v113), v113, v270), sqrt(v269), v265);
									}
									var v484 = false;
									var v485 = 1u;
									var v486 = v107;
									var v487 = v107;
									if (!(v222 <= 0f)) {
										let v488 = (-v222);
										let v489 = ((((v82 * v221) + (v87 * v220)) + (v91 * v219)) * v488);
										let v490 = ((((v83 * v221) + (v88 * v220)) + (v92 * v219)) * v488);
										let v491 = ((((v85 * v221) + (v89 * v220)) + (v93 * v219)) * v488);
										var v492 = true;
										if (v222 < v41) {
											let v493 = (v28 + (v45 * v107));
											let v494 = (v29 + (v46 * v107));
											let v495 = (v30 + (v47 * v107));
											let v496 = sqrt(((v491 * v491) + ((v489 * v489) + (v490 * v490))));
											var v497 = false;
											if v48 {
												let v498 = max(max((v49 - v493), ((v493 - v52) + 0f)), 0f);
												let v499 = max(max((v50 - v494), ((v494 - v53) + 0f)), 0f);
												let v500 = max(max((v51 - v495), ((v495 - v54) + 0f)), 0f);
												let v501 = (v496 * v496);
												var v502 = false;
												if (!(((v500 * v500) + ((v498 * v498) + (v499 * v499))) >= v501)) {
													let v503 = collider_bvh_[v55];
													let v504 = collider_bvh_[v55 + 1u];
													let v505 = max(max((bitcast<f32>(v503.x) - v493), ((v493 - bitcast<f32>(v504.x)) + 0f)), 0f);
													let v506 = max(max((bitcast<f32>(v503.y) - v494), ((v494 - bitcast<f32>(v504.y)) + 0f)), 0f);
													let v507 = max(max((bitcast<f32>(v503.z) - v495), ((v495 - bitcast<f32>(v504.z)) + 0f)), 0f);
													var v508 = false;
													var v509 = (((v505 * v505) + (v506 * v506)) + (v507 * v507));
													var v510 = (v504.w | (v503.w << 3u));
													var v511 = 0u;
													var v512 = bool();
													loop {
														let v513 = v508;
														let v514 = v509;
														let v515 = v510;
														let v516 = v511;
														let v517 = (v514 < v501);
														let v518 = (v515 & 7u);
														var v519 = v515;
														var v520 = v516;
														var v521 = v517;
														var v522 = v518;
														if (v517 & (v518 == 0u)) {
															var v523 = v516;
															var v524 = v515;
															var v525 = u32();
															var v526 = bool();
															var v527 = u32();
															var v528 = u32();
															loop {
																let v529 = v523;
																let v530 = v524;
																let v531 = v55 + (v530 >> 3u) * 2u;
																let v532 = collider_bvh_[v531];
																let v533 = collider_bvh_[v531 + 1u];
																let v534 = (v533.w | (v532.w << 3u));
																let v535 = max(max((bitcast<f32>(v532.x) - v493), ((v493 - bitcast<f32>(v533.x)) + 0f)), 0f);
																let v536 = max(max((bitcast<f32>(v532.y) - v494), ((v494 - bitcast<f32>(v533.y)) + 0f)), 0f);
																let v537 = max(max((bitcast<f32>(v532.z) - v495), ((v495 - bitcast<f32>(v533.z)) + 0f)), 0f);
																let v538 = (((v535 * v535) + (v536 * v536)) + (v537 * v537));
																let v539 = collider_bvh_[v531 + 2u];
																let v540 = collider_bvh_[v531 + 3u];
																let v541 = (v540.w | (v539.w << 3u));
																let v542 = max(max((bitcast<f32>(v539.x) - v493), ((v493 - bitcast<f32>(v540.x)) + 0f)), 0f);
																let v543 = max(max((bitcast<f32>(v539.y) - v494), ((v494 - bitcast<f32>(v540.y)) + 0f)), 0f);
																let v544 = max(max((bitcast<f32>(v539.z) - v495), ((v495 - bitcast<f32>(v540.z)) + 0f)), 0f);
																let v545 = (((v542 * v542) + (v543 * v543)) + (v544 * v544));
																let v546 = (v538 <= v545);
																let v547 = select(v538, v545, v546);
																let v548 = select(v541, v534, v546);
																let v549 = select(v545, v538, v546);
																var v550 = v529;
																if (v547 < v501) {
																	stack[v529 * 2u + 64u] = select(v534, v541, v546);
																	stack[v529 * 2u + 65u] = bitcast<u32>(v547);
																	v550 = (v529 + 1u);
																}
																let v551 = (v549 < v501);
																let v552 = (v548 & 7u);
																if (!(v551 & (v552 == 0u))) {
																	v525 = v550;
																	v526 = v551;
																	v527 = v552;
																	v528 = v548;
																	break;
																}
																else {
																	v523 = v550;
																	v524 = v548;
																	continue;
																}
															}
															v519 = v528;
															v520 = v525;
															v521 = v526;
															v522 = v527;
														}
														var v553 = v513;
														if (v521 & (v522 != 0u)) {
															let v554 = v56 + (v519 >> 3u) * 27u;
															var v555 = 0u;
															var v556 = v513;
															var v557 = bool();
															loop {
																let v558 = v555;
																let v559 = v556;
																let v560 = v554 + v558 * 27u;
																let v561 = colliders_[v560 + 21u];
																let v562 = colliders_[v560 + 22u];
																let v563 = (v493 - bitcast<f32>(v561.w));
																let v564 = (v494 - bitcast<f32>(v562.x));
																let v565 = (v495 - bitcast<f32>(v562.y));
																let v566 = colliders_[v560 + 19u];
																let v567 = bitcast<f32>(v566.z);
																let v568 = bitcast<f32>(v566.w);
																let v569 = colliders_[v560 + 20u];
																let v570 = bitcast<f32>(v569.x);
																let v571 = (((v563 * v567) + (v564 * v568)) + (v565 * v570));
																let v572 = bitcast<f32>(v569.y);
																let v573 = bitcast<f32>(v569.z);
																let v574 = bitcast<f32>(v569.w);
																let v575 = (((v563 * v572) + (v564 * v573)) + (v565 * v574));
																let v576 = bitcast<f32>(v561.x);
																let v577 = bitcast<f32>(v561.y);
																let v578 = bitcast<f32>(v561.z);
																let v579 = (((v563 * v576) + (v564 * v577)) + (v565 * v578));
																let v580 = colliders_[v560 + 4u];
																var v581 = f32();
																var v582 = f32();
																var v583 = f32();
																var v584 = f32();
																var v585 = true;
																if (v580.x != 5u) {
																	let v586 = colliders_[v560 + 4u];
																	let v587 = bitcast<f32>(v586.y);
																	let v588 = bitcast<f32>(v586.z);
																	let v589 = bitcast<f32>(v586.w);
																	var v590 = f32();
																	var v591 = f32();
																	var v592 = f32();
																	var v593 = f32();
																	var v594 = false;
																	var v595 = true;
																	if (i32(v580.x) >= i32(2u)) {
																		var v596 = f32();
																		var v597 = f32();
																		var v598 = f32();
																		var v599 = f32();
																		var v600 = false;
																		var v601 = true;
																		if (i32(v580.x) >= i32(3u)) {
																			var v602 = f32();
																			var v603 = f32();
																			var v604 = f32();
																			var v605 = f32();
																			var v606 = true;
																			if (v580.x == 3u) {
																				let v607 = (v575 - min(max(v575, (v587 - v588)), (v588 - v587)));
																				let v608 = sqrt(((v579 * v579) + ((v571 * v571) + (v607 * v607))));
																				let v609 = (v608 > 1e-12f);
																				let v610 = (1f / v608);
																				v602 = select(0f, (v579 * v610), v609);
																				v603 = select(1f, (v607 * v610), v609);
																				v604 = select(0f, (v571 * v610), v609);
																				v605 = (v608 - v587);
																				v606 = false;
																			}
																			v596 = v602;
																			v597 = v603;
																			v598 = v604;
																			v599 = v605;
																			v600 = v606;
																			v601 = false;
																		}
																		var v611 = v596;
																		var v612 = v597;
																		var v613 = v598;
																		var v614 = v599;
																		if v601 {
																			let v615 = sqrt(((v571 * v571) + (v579 * v579)));
																			var v616 = 1f;
																			var v617 = 0f;
																			if (v615 > 1e-12f) {
																				v616 = (v571 / v615);
																				v617 = (v579 / v615);
																			}
																			let v618 = select(1f, (-1f), (v575 < 0f));
																			let v619 = (abs(v615) - v587);
																			let v620 = (abs(v575) - v588);
																			let v621 = max(v619, 0f);
																			let v622 = max(v620, 0f);
																			let v623 = sqrt(((v621 * v621) + (v622 * v622)));
																			var v624 = f32();
																			var v625 = f32();
																			var v626 = f32();
																			var v627 = true;
																			if (!(v623 > 1e-12f)) {
																				var v628 = v618;
																				var v629 = 0f;
																				var v630 = v620;
																				if ((!(v620 >= v619)) | (!(v620 >= (-1e+30f)))) {
																					let v631 = (!(v619 >= (-1e+30f)));
																					v628 = 0f;
																					v629 = select(1f, 0f, v631);
																					v630 = select(v619, (-1e+30f), v631);
																				}
																				v624 = v628;
																				v625 = v629;
																				v626 = v630;
																				v627 = false;
																			}
																			var v632 = v626;
																			var v633 = v625;
																			var v634 = v624;
																			if v627 {
																				let v635 = (1f / v623);
																				v632 = v623;
																				v633 = (v621 * v635);
																				v634 = ((v618 * v622) * v635);
																			}
																			v611 = ((v617 * v633) + 0f);
																			v612 = ((v633 * 0f) + v634);
																			v613 = ((v616 * v633) + 0f);
																			v614 = v632;
																		}
																		v590 = v611;
																		v591 = v612;
																		v592 = v613;
																		v593 = v614;
																		v594 = v600;
																		v595 = false;
																	}
																	var v636 = v590;
																	var v637 = v591;
																	var v638 = v592;
																	var v639 = v593;
																	var v640 = false;
																	var v641 = v594;
																	if v595 {
																		var v642 = f32();
																		var v643 = f32();
																		var v644 = f32();
																		var v645 = f32();
																		var v646 = true;
																		if (i32(v580.x) >= i32(1u)) {
																			let v647 = select(1f, (-1f), (v571 < 0f));
																			let v648 = select(1f, (-1f), (v575 < 0f));
																			let v649 = select(1f, (-1f), (v579 < 0f));
																			let v650 = (abs(v571) - v587);
																			let v651 = (abs(v575) - v588);
																			let v652 = (abs(v579) - v589);
																			let v653 = max(v650, 0f);
																			let v654 = max(v651, 0f);
																			let v655 = max(v652, 0f);
																			let v656 = sqrt((((v653 * v653) + (v654 * v654)) + (v655 * v655)));
																			var v657 = f32();
																			var v658 = f32();
																			var v659 = f32();
																			var v660 = f32();
																			var v661 = true;
																			if (!(v656 > 1e-12f)) {
																				var v662 = 0f;
																				var v663 = v648;
																				var v664 = 0f;
																				var v665 = v651;
																				if select((!(v651 >= v652)), true, (!(v651 >= v650))) {
																					let v666 = (!(v650 >= v652));
																					v662 = select(0f, v649, v666);
																					v663 = 0f;
																					v664 = select(v647, 0f, v666);
																					v665 = select(v650, v652, v666);
																				}
																				v657 = v662;
																				v658 = v663;
																				v659 = v664;
																				v660 = v665;
																				v661 = false;
																			}
																			var v667 = v657;
																			var v668 = v658;
																			var v669 = v659;
																			var v670 = v660;
																			if v661 {
																				let v671 = (1f / v656);
																				v667 = ((v649 * v655) * v671);
																				v668 = ((v648 * v654) * v671);
																				v669 = ((v647 * v653) * v671);
																				v670 = v656;
																			}
																			v642 = v667;
																			v643 = v668;
																			v644 = v669;
																			v645 = v670;
																			v646 = false;
																		}
																		var v672 = false;
																		var v673 = v594;
																		if v646 {
																			v672 = true;
																			v673 = (v580.x != 0u);
																		}
																		v636 = v642;
																		v637 = v643;
																		v638 = v644;
																		v639 = v645;
																		v640 = v672;
																		v641 = v673;
																	}
																	var v674 = v636;
																	var v675 = v637;
																	var v676 = v638;
																	var v677 = v639;
																	var v678 = v640;
																	if v641 {
																		v674 = v589;
																		v675 = v588;
																		v676 = v587;
																		v677 = (((v571 * v587) + (v575 * v588)) + (v579 * v589));
																		v678 = false;
																	}
																	var v679 = v674;
																	var v680 = v675;
																	var v681 = v676;
																	var v682 = v677;
																	if v678 {
																		let v683 = sqrt((((v571 * v571) + (v575 * v575)) + (v579 * v579)));
																		let v684 = (v683 > 1e-12f);
																		let v685 = (1f / v683);
																		v679 = select(0f, (v579 * v685), v684);
																		v680 = select(1f, (v575 * v685), v684);
																		v681 = select(0f, (v571 * v685), v684);
																		v682 = (v683 - v587);
																	}
																	v581 = v679;
																	v582 = v680;
																	v583 = v681;
																	v584 = v682;
																	v585 = false;
																}
																var v686 = v581;
																var v687 = v582;
																var v688 = v583;
																var v689 = v584;
																if v585 {
																	let v690 = colliders_[v560 + 5u];
																	let v691 = bitcast<f32>(v690.x);
																	let v692 = bitcast<f32>(v690.y);
																	let v693 = bitcast<f32>(v690.z);
																	let v694 = bitcast<f32>(v690.w);
																	let v695 = colliders_[v560 + 6u];
																	let v696 = bitcast<f32>(v695.x);
																	let v697 = bitcast<f32>(v695.y);
																	let v698 = bitcast<f32>(v695.z);
																	let v699 = bitcast<f32>(v695.w);
																	let v700 = colliders_[v560 + 7u];
																	let v701 = bitcast<f32>(v700.x);
																	let v702 = colliders_[v560 + 9u];
																	let v703 = bitcast<f32>(v702.z);
																	let v704 = bitcast<f32>(v702.w);
																	let v705 = colliders_[v560 + 10u];
																	let v706 = bitcast<f32>(v705.x);
																	let v707 = colliders_[v560 + 8u];
																	let v708 = colliders_[v560 + 2u];
																	let v709 = select(0f, (bitcast<f32>(v708.w) + 0f), (bitcast<f32>(v708.z) > 0f));
																	let v710 = ((v579 * bitcast<f32>(v707.w)) + ((v575 * bitcast<f32>(v707.x)) + (v571 * bitcast<f32>(v700.y))));
																	let v711 = ((v579 * bitcast<f32>(v702.x)) + ((v575 * bitcast<f32>(v707.y)) + (v571 * bitcast<f32>(v700.z))));
																	let v712 = ((v579 * bitcast<f32>(v702.y)) + ((v575 * bitcast<f32>(v707.z)) + (v571 * bitcast<f32>(v700.w))));
																	let v713 = colliders_[v560 + 3u];
																	let v714 = colliders_[v560];
																	let v715 = v714.x + (v713.x * u32(min(max((bitcast<f32>(v713.y) * v709), 0f), 7f))) * 2u;
																	let v716 = pool_[v715];
																	let v717 = pool_[v715 + 1u];
																	let v718 = (v703 * max(max((bitcast<f32>(v716.x) - v710), ((v710 - bitcast<f32>(v717.x)) + 0f)), 0f));
																	let v719 = (v704 * max(max((bitcast<f32>(v716.y) - v711), ((v711 - bitcast<f32>(v717.y)) + 0f)), 0f));
																	let v720 = (v706 * max(max((bitcast<f32>(v716.z) - v712), ((v712 - bitcast<f32>(v717.z)) + 0f)), 0f));
																	let v721 = (!(v709 == 0f));
																	var v722 = false;
																	var v723 = 0f;
																	var v724 = 0f;
																	var v725 = 0f;
																	var v726 = v501;
																	var v727 = false;
																	var v728 = (((v718 * v718) + (v719 * v719)) + (v720 * v720));
																	var v729 = (v717.w | (v716.w << 3u));
																	var v730 = 3e+38f;
																	var v731 = 0u;
																	var v732 = bool();
																	var v733 = f32();
																	var v734 = f32();
																	var v735 = f32();
																	var v736 = f32();
																	var v737 = bool();
																	var v738 = f32();
																	loop {
																		let v739 = v722;
																		let v740 = v723;
																		let v741 = v724;
																		let v742 = v725;
																		let v743 = v726;
																		let v744 = v727;
																		let v745 = v728;
																		let v746 = v729;
																		let v747 = v730;
																		let v748 = v731;
																		let v749 = (v745 < v743);
																		let v750 = (v746 & 7u);
																		var v751 = v745;
																		var v752 = v746;
																		var v753 = v747;
																		var v754 = v748;
																		var v755 = v749;
																		var v756 = v750;
																		if (v749 & (v750 == 0u)) {
																			var v757 = v748;
																			var v758 = v747;
																			var v759 = v746;
																			var v760 = f32();
																			var v761 = u32();
																			var v762 = bool();
																			var v763 = u32();
																			var v764 = u32();
																			var v765 = f32();
																			loop {
																				let v766 = v757;
																				let v767 = v758;
																				let v768 = v759;
																				let v769 = v715 + (v768 >> 3u) * 2u;
																				let v770 = pool_[v769];
																				let v771 = pool_[v769 + 1u];
																				let v772 = (v771.w | (v770.w << 3u));
																				let v773 = (v703 * max(max((bitcast<f32>(v770.x) - v710), ((v710 - bitcast<f32>(v771.x)) + 0f)), 0f));
																				let v774 = (v704 * max(max((bitcast<f32>(v770.y) - v711), ((v711 - bitcast<f32>(v771.y)) + 0f)), 0f));
																				let v775 = (v706 * max(max((bitcast<f32>(v770.z) - v712), ((v712 - bitcast<f32>(v771.z)) + 0f)), 0f));
																				let v776 = (((v773 * v773) + (v774 * v774)) + (v775 * v775));
																				let v777 = pool_[v769 + 2u];
																				let v778 = pool_[v769 + 3u];
																				let v779 = (v778.w | (v777.w << 3u));
																				let v780 = (v703 * max(max((bitcast<f32>(v777.x) - v710), ((v710 - bitcast<f32>(v778.x)) + 0f)), 0f));
																				let v781 = (v704 * max(max((bitcast<f32>(v777.y) - v711), ((v711 - bitcast<f32>(v778.y)) + 0f)), 0f));
																				let v782 = (v706 * max(max((bitcast<f32>(v777.z) - v712), ((v712 - bitcast<f32>(v778.z)) + 0f)), 0f));
																				let v783 = (((v780 * v780) + (v781 * v781)) + (v782 * v782));
																				let v784 = (v776 <= v783);
																				let v785 = select(v776, v783, v784);
																				let v786 = select(v779, v772, v784);
																				let v787 = select(v783, v776, v784);
																				var v788 = f32();
																				var v789 = true;
																				if (!(v785 < v743)) {
																					v788 = min(v785, v767);
																					v789 = false;
																				}
																				var v790 = v788;
																				var v791 = v766;
																				if v789 {
																					stack[v766 * 2u] = select(v772, v779, v784);
																					stack[v766 * 2u + 1u] = bitcast<u32>(v785);
																					v790 = v767;
																					v791 = (v766 + 1u);
																				}
																				let v792 = (v787 < v743);
																				let v793 = (v786 & 7u);
																				if (!(v792 & (v793 == 0u))) {
																					v760 = v790;
																					v761 = v791;
																					v762 = v792;
																					v763 = v793;
																					v764 = v786;
																					v765 = v787;
																					break;
																				}
																				else {
																					v757 = v791;
																					v758 = v790;
																					v759 = v786;
																					continue;
																				}
																			}
																			v751 = v765;
																			v752 = v764;
																			v753 = v760;
																			v754 = v761;
																			v755 = v762;
																			v756 = v763;
																		}
																		var v794 = f32();
																		var v795 = true;
																		if (!v755) {
																			v794 = min(v751, v753);
																			v795 = false;
																		}
																		var v796 = v739;
																		var v797 = v740;
																		var v798 = v741;
																		var v799 = v742;
																		var v800 = v743;
																		var v801 = v744;
																		var v802 = v794;
																		if v795 {
																			var v803 = v744;
																			var v804 = v743;
																			var v805 = v742;
																			var v806 = v741;
																			var v807 = v740;
																			var v808 = v739;
																			if (v756 != 0u) {
																				let v809 = (v752 >> 3u);
																				let v810 = colliders_[v560];
																				var v811 = 0u;
																				var v812 = v743;
																				var v813 = v742;
																				var v814 = v741;
																				var v815 = v740;
																				var v816 = v739;
																				var v817 = bool();
																				var v818 = f32();
																				var v819 = f32();
																				var v820 = f32();
																				var v821 = f32();
																				loop {
																					let v822 = v811;
																					let v823 = v812;
																					let v824 = v813;
																					let v825 = v814;
																					let v826 = v815;
																					let v827 = v816;
																					let v828 = ((v822 + v809) * 3u);
																					let v829 = v810.z + v828;
																					let v830 = pool_[v829];
																					let v831 = bitcast<f32>(v830.x);
																					let v832 = bitcast<f32>(v830.y);
																					let v833 = bitcast<f32>(v830.z);
																					let v834 = pool_[v829 + 1u];
																					let v835 = bitcast<f32>(v834.x);
																					let v836 = bitcast<f32>(v834.y);
																					let v837 = bitcast<f32>(v834.z);
																					let v838 = pool_[v829 + 2u];
																					let v839 = bitcast<f32>(v838.x);
																					let v840 = bitcast<f32>(v838.y);
																					let v841 = bitcast<f32>(v838.z);
																					var v842 = v831;
																					var v843 = v832;
																					var v844 = v833;
																					var v845 = v835;
																					var v846 = v836;
																					var v847 = v837;
																					var v848 = v839;
																					var v849 = v840;
																					var v850 = v841;
																					if v721 {
																						let v851 = colliders_[v560 + 2u];
																						let v852 = v851.x + v828;
																						let v853 = pool_[v852];
																						let v854 = pool_[v852 + 1u];
																						let v855 = pool_[v852 + 2u];
																						v842 = (v831 - (v709 * bitcast<f32>(v853.x)));
																						v843 = (v832 - (v709 * bitcast<f32>(v853.y)));
																						v844 = (v833 - (v709 * bitcast<f32>(v853.z)));
																						v845 = (v835 - (v709 * bitcast<f32>(v854.x)));
																						v846 = (v836 - (v709 * bitcast<f32>(v854.y)));
																						v847 = (v837 - (v709 * bitcast<f32>(v854.z)));
																						v848 = (v839 - (v709 * bitcast<f32>(v855.x)));
																						v849 = (v840 - (v709 * bitcast<f32>(v855.y)));
																						v850 = (v841 - (v709 * bitcast<f32>(v855.z)));
																					}
																					let v856 = (v842 - v710);
																					let v857 = (v843 - v711);
																					let v858 = (v844 - v712);
																					let v859 = (v845 - v710);
																					let v860 = (v846 - v711);
																					let v861 = (v847 - v712);
																					let v862 = (v848 - v710);
																					let v863 = (v849 - v711);
																					let v864 = (v850 - v712);
																					let v865 = (v703 * max(max(min(min(v856, v859), v862), (0f - max(max(v856, v859), v862))), 0f));
																					let v866 = (v704 * max(max(min(min(v857, v860), v863), (0f - max(max(v857, v860), v863))), 0f));
																					let v867 = (v706 * max(max(min(min(v858, v861), v864), (0f - max(max(v858, v861), v864))), 0f));
																					var v868 = v827;
																					var v869 = v826;
																					var v870 = v825;
																					var v871 = v824;
																					var v872 = v823;
																					if (!((((v865 * v865) + (v866 * v866)) + (v867 * v867)) >= v823)) {
																						let v873 = (((v691 * v856) + (v694 * v857)) + (v698 * v858));
																						let v874 = (((v692 * v856) + (v696 * v857)) + (v699 * v858));
																						let v875 = (((v693 * v856) + (v697 * v857)) + (v701 * v858));
																						let v876 = (((v691 * v859) + (v694 * v860)) + (v698 * v861));
																						let v877 = (((v692 * v859) + (v696 * v860)) + (v699 * v861));
																						let v878 = (((v693 * v859) + (v697 * v860)) + (v701 * v861));
																						let v879 = (((v691 * v862) + (v694 * v863)) + (v698 * v864));
																						let v880 = (((v692 * v862) + (v696 * v863)) + (v699 * v864));
																						let v881 = (((v693 * v862) + (v697 * v863)) + (v701 * v864));
																						let v882 = (v876 - v873);
																						let v883 = (v877 - v874);
																						let v884 = (v878 - v875);
																						let v885 = (v879 - v876);
																						let v886 = (v880 - v877);
																						let v887 = (v881 - v878);
																						let v888 = (v873 - v879);
																						let v889 = (v874 - v880);
																						let v890 = (v875 - v881);
																						let v891 = ((v883 * v887) - (v884 * v886));
																						let v892 = ((v884 * v885) - (v882 * v887));
																						let v893 = ((v882 * v886) - (v883 * v885));
																						let v894 = inverseSqrt((((v893 * v893) + ((v891 * v891) + (v892 * v892))) + 1e-30f));
																						let v895 = (v891 * v894);
																						let v896 = (v892 * v894);
																						let v897 = (v893 * v894);
																						let v898 = ((v875 * v897) + ((v873 * v895) + (v874 * v896)));
																						let v899 = (-v898);
																						var v900 = v823;
																						var v901 = v824;
																						var v902 = v825;
																						var v903 = v826;
																						var v904 = v827;
																						if (!((v898 * v898) >= v823)) {
																							let v905 = ((((((v873 * v883) - (v874 * v882)) * v897) + ((((v874 * v884) - (v875 * v883)) * v895) + (((v875 * v882) - (v873 * v884)) * v896))) > 0f) & (((((v876 * v886) - (v877 * v885)) * v897) + ((((v877 * v887) - (v878 * v886)) * v895) + (((v878 * v885) - (v876 * v887)) * v896))) > 0f));
																							var v906 = f32();
																							var v907 = f32();
																							var v908 = f32();
																							var v909 = false;
																							var v910 = true;
																							if (!((((((v879 * v889) - (v880 * v888)) * v897) + ((((v880 * v890) - (v881 * v889)) * v895) + (((v881 * v888) - (v879 * v890)) * v896))) > 0f) & v905)) {
																								let v911 = min(max(((-((v875 * v884) + ((v873 * v882) + (v874 * v883)))) / (((v884 * v884) + ((v882 * v882) + (v883 * v883))) + 1e-36f)), 0f), 1f);
																								let v912 = (v873 + (v882 * v911));
																								let v913 = (v874 + (v883 * v911));
																								let v914 = (v875 + (v884 * v911));
																								let v915 = min(max(((-((v878 * v887) + ((v876 * v885) + (v877 * v886)))) / (((v887 * v887) + ((v885 * v885) + (v886 * v886))) + 1e-36f)), 0f), 1f);
																								let v916 = (v876 + (v885 * v915));
																								let v917 = (v877 + (v886 * v915));
																								let v918 = (v878 + (v887 * v915));
																								let v919 = (((v914 * v914) + ((v912 * v912) + (v913 * v913))) < ((v918 * v918) + ((v916 * v916) + (v917 * v917))));
																								let v920 = select(v916, v912, v919);
																								let v921 = select(v917, v913, v919);
																								let v922 = select(v918, v914, v919);
																								let v923 = min(max(((-((v881 * v890) + ((v879 * v888) + (v880 * v889)))) / (((v890 * v890) + ((v888 * v888) + (v889 * v889))) + 1e-36f)), 0f), 1f);
																								let v924 = (v879 + (v888 * v923));
																								let v925 = (v880 + (v889 * v923));
																								let v926 = (v881 + (v890 * v923));
																								let v927 = (((v922 * v922) + ((v920 * v920) + (v921 * v921))) < ((v926 * v926) + ((v924 * v924) + (v925 * v925))));
																								let v928 = select(v924, v920, v927);
																								let v929 = select(v925, v921, v927);
																								let v930 = select(v926, v922, v927);
																								v906 = (-v930);
																								v907 = (-v929);
																								v908 = (-v928);
																								v909 = (((v930 * v930) + ((v928 * v928) + (v929 * v929))) < v823);
																								v910 = false;
																							}
																							var v931 = v906;
																							var v932 = v907;
																							var v933 = v908;
																							var v934 = v909;
																							if v910 {
																								v931 = (v897 * v899);
																								v932 = (v896 * v899);
																								v933 = (v895 * v899);
																								v934 = true;
																							}
																							var v935 = v823;
																							var v936 = v824;
																							var v937 = v825;
																							var v938 = v826;
																							var v939 = v827;
																							if v934 {
																								let v940 = (((v933 * v933) + (v932 * v932)) + (v931 * v931));
																								let v941 = (v940 > 1e-24f);
																								v935 = v940;
																								v936 = select(v895, v933, v941);
																								v937 = select(v896, v932, v941);
																								v938 = select(v897, v931, v941);
																								v939 = true;
																							}
																							v900 = v935;
																							v901 = v936;
																							v902 = v937;
																							v903 = v938;
																							v904 = v939;
																						}
																						v868 = v904;
																						v869 = v903;
																						v870 = v902;
																						v871 = v901;
																						v872 = v900;
																					}
																					let v942 = (v822 + 1u);
																					if (v942 == v756) {
																						v817 = v868;
																						v818 = v869;
																						v819 = v870;
																						v820 = v871;
																						v821 = v872;
																						break;
																					}
																					else {
																						v811 = v942;
																						v812 = v872;
																						v813 = v871;
																						v814 = v870;
																						v815 = v869;
																						v816 = v868;
																						continue;
																					}
																				}
																				v803 = true;
																				v804 = v821;
																				v805 = v820;
																				v806 = v819;
																				v807 = v818;
																				v808 = v817;
																			}
																			v796 = v808;
																			v797 = v807;
																			v798 = v806;
																			v799 = v805;
																			v800 = v804;
																			v801 = v803;
																			v802 = v753;
																		}
																		var v943 = u32();
																		var v944 = u32();
																		var v945 = f32();
																		var v946 = true;
																		if (v754 != 0u) {
																			let v947 = (v754 + 4294967295u);
																			let v948 = stack[v947 * 2u];
																			let v949 = stack[v947 * 2u + 1u];
																			v943 = v947;
																			v944 = v948;
																			v945 = bitcast<f32>(v949);
																			v946 = false;
																		}
																		if v946 {
																			v732 = v796;
																			v733 = v797;
																			v734 = v798;
																			v735 = v799;
																			v736 = v800;
																			v737 = v801;
																			v738 = v802;
																			break;
																		}
																		else {
																			v722 = v796;
																			v723 = v797;
																			v724 = v798;
																			v725 = v799;
																			v726 = v800;
																			v727 = v801;
																			v728 = v945;
																			v729 = v944;
																			v730 = v802;
																			v731 = v943;
																			continue;
																		}
																	}
																	let v950 = inverseSqrt((((v733 * v733) + ((v734 * v734) + (v735 * v735))) + 1e-30f));
																	v686 = (v733 * v950);
																	v687 = (v734 * v950);
																	v688 = (v735 * v950);
																	v689 = select(select(max(sqrt(v738), v496), v496, v737), sqrt(v736), v732);
																}
																var v951 = v559;
																if (!(v689 >= v496)) {
																	let v952 = ((v491 * (((v570 * v688) + (v574 * v687)) + (v578 * v686))) + ((v489 * (((v567 * v688) + (v572 * v687)) + (v576 * v686))) + (v490 * (((v568 * v688) + (v573 * v687)) + (v577 * v686)))));
																	v951 = (v559 | ((v689 + v952) < v57));
																}
																let v953 = (v558 + 1u);
																if (v953 == v522) {
																	v557 = v951;
																	break;
																}
																else {
																	v555 = v953;
																	v556 = v951;
																	continue;
																}
															}
															v553 = v557;
														}
														var v954 = u32();
														var v955 = u32();
														var v956 = f32();
														var v957 = true;
														if (v520 != 0u) {
															let v958 = (v520 + 4294967295u);
															let v959 = stack[v958 * 2u + 64u];
															let v960 = stack[v958 * 2u + 65u];
															v954 = v958;
															v955 = v959;
															v956 = bitcast<f32>(v960);
															v957 = false;
														}
														if v957 {
															v512 = v553;
															break;
														}
														else {
															v508 = v553;
															v509 = v956;
															v510 = v955;
															v511 = v954;
															continue;
														}
													}
													v502 = v512;
												}
												v497 = v502;
											}
											v492 = v497;
										}
										var v961 = v107;
										var v962 = v107;
										var v963 = 1u;
										var v964 = false;
										if v492 {
											var v965 = v107;
											var v966 = 2u;
											var v967 = false;
											if (!select((v107 == 1f), true, ((v222 - v41) > v109))) {
												v965 = min((v107 + (max((v222 - v58), v58) / v98)), 1f);
												v966 = 0u;
												v967 = true;
											}
											v961 = v106;
											v962 = v965;
											v963 = v966;
											v964 = v967;
										}
										v484 = v964;
										v485 = v963;
										v486 = v962;
										v487 = v961;
									}
									var v968 = u32();
									var v969 = v485;
									var v970 = true;
									if v484 {
										let v971 = (v108 + 1u);
										v968 = v971;
										v969 = 2u;
										v970 = (v971 == 48u);
									}
									if v970 {
										v104 = v969;
										v105 = v487;
										break;
									}
									else {
										v101 = v487;
										v102 = v486;
										v103 = v968;
										continue;
									}
								}
								var v972 = v105;
								if (v104 == 2u) {
									var v973 = bool();
									var v974 = true;
									if v100 {
										let v975 = drains_[v64 + 4u];
										let v976 = bitcast<f32>(v975.y);
										let v977 = bitcast<f32>(v975.z);
										let v978 = bitcast<f32>(v975.w);
										var v979 = f32();
										var v980 = false;
										var v981 = true;
										if (i32(v99.x) >= i32(2u)) {
											var v982 = f32();
											var v983 = false;
											var v984 = true;
											if (i32(v99.x) >= i32(3u)) {
												var v985 = f32();
												var v986 = true;
												if (v99.x == 3u) {
													let v987 = (v90 - min(max(v90, (v976 - v977)), (v977 - v976)));
													v985 = (sqrt(((v94 * v94) + ((v86 * v86) + (v987 * v987)))) - v976);
													v986 = false;
												}
												v982 = v985;
												v983 = v986;
												v984 = false;
											}
											var v988 = v982;
											if v984 {
												let v989 = (abs(sqrt(((v86 * v86) + (v94 * v94)))) - v976);
												let v990 = (abs(v90) - v977);
												let v991 = max(v989, 0f);
												let v992 = max(v990, 0f);
												let v993 = sqrt(((v991 * v991) + (v992 * v992)));
												var v994 = v993;
												if (!(v993 > 1e-12f)) {
													v994 = select(v990, select((-1e+30f), v989, (v989 >= (-1e+30f))), ((!(v990 >= v989)) | (!(v990 >= (-1e+30f)))));
												}
												v988 = v994;
											}
											v979 = v988;
											v980 = v983;
											v981 = false;
										}
										var v995 = v979;
										var v996 = false;
										var v997 = v980;
										if v981 {
											var v998 = f32();
											var v999 = true;
											if (i32(v99.x) >= i32(1u)) {
												let v1000 = (abs(v86) - v976);
												let v1001 = (abs(v90) - v977);
												let v1002 = (abs(v94) - v978);
												let v1003 = max(v1000, 0f);
												let v1004 = max(v1001, 0f);
												let v1005 = max(v1002, 0f);
												let v1006 = sqrt((((v1003 * v1003) + (v1004 * v1004)) + (v1005 * v1005)));
												var v1007 = v1006;
												if (!(v1006 > 1e-12f)) {
													v1007 = select(v1001, select(v1002, v1000, (v1000 >= v1002)), select((!(v1001 >= v1002)), true, (!(v1001 >= v1000))));
												}
												v998 = v1007;
												v999 = false;
											}
											var v1008 = false;
											var v1009 = v980;
											if v999 {
												v1008 = true;
												v1009 = (v99.x != 0u);
											}
											v995 = v998;
											v996 = v1008;
											v997 = v1009;
										}
										var v1010 = v995;
										var v1011 = v996;
										if v997 {
											v1010 = (((v86 * v976) + (v90 * v977)) + (v94 * v978));
											v1011 = false;
										}
										var v1012 = v1010;
										if v1011 {
											v1012 = (sqrt((((v86 * v86) + (v90 * v90)) + (v94 * v94))) - v976);
										}
										v973 = (v1012 <= 0f);
										v974 = false;
									}
									var v1013 = v973;
									if v974 {
										let v1014 = drains_[v64 + 7u];
										let v1015 = drains_[v64 + 8u];
										let v1016 = drains_[v64 + 9u];
										let v1017 = (((v86 * bitcast<f32>(v1014.y)) + (v90 * bitcast<f32>(v1015.x))) + (v94 * bitcast<f32>(v1015.w)));
										let v1018 = (((v86 * bitcast<f32>(v1014.z)) + (v90 * bitcast<f32>(v1015.y))) + (v94 * bitcast<f32>(v1016.x)));
										let v1019 = (((v86 * bitcast<f32>(v1014.w)) + (v90 * bitcast<f32>(v1015.z))) + (v94 * bitcast<f32>(v1016.y)));
										let v1020 = drains_[v64];
										let v1021 = drains_[v64 + 10u];
										var v1022 = false;
										if (v1021.y != 0u) {
											let v1023 = pool_[v1020.x];
											let v1024 = pool_[v1020.x + 1u];
											let v1025 = max(max((bitcast<f32>(v1023.z) - v1019), (v1019 - bitcast<f32>(v1024.z))), 0f);
											let v1026 = max(max((bitcast<f32>(v1023.y) - v1018), (v1018 - bitcast<f32>(v1024.y))), 0f);
											let v1027 = max(max((bitcast<f32>(v1023.x) - v1017), (v1017 - bitcast<f32>(v1024.x))), 0f);
											var v1028 = false;
											if (!(((v1025 * v1025) + ((v1026 * v1026) + (v1027 * v1027))) > 0f)) {
												let v1029 = drains_[v64 + 1u];
												var v1030 = bool();
												var v1031 = true;
												if (v1029.z != 0u) {
													stack[0u] = 0u;
													var v1032 = 1u;
													var v1033 = 0f;
													var v1034 = f32();
													loop {
														let v1035 = v1032;
														let v1036 = v1033;
														let v1037 = (v1035 + 4294967295u);
														let v1038 = stack[v1037];
														let v1039 = v1029.z + v1038 * 2u;
														let v1040 = pool_[v1039];
														let v1041 = (bitcast<f32>(v1040.x) - v1017);
														let v1042 = (bitcast<f32>(v1040.y) - v1018);
														let v1043 = (bitcast<f32>(v1040.z) - v1019);
														let v1044 = (((v1041 * v1041) + (v1042 * v1042)) + (v1043 * v1043));
														var v1045 = u32();
														var v1046 = f32();
														var v1047 = true;
														if (!(v1044 > bitcast<f32>(v1040.w))) {
															let v1048 = v1020.x + v1038 * 2u;
															let v1049 = pool_[v1048];
															let v1050 = pool_[v1048 + 1u];
															var v1051 = v1037;
															if (v1050.w == 0u) {
																stack[v1037] = v1049.w;
																stack[v1035] = (v1049.w + 1u);
																v1051 = (v1035 + 1u);
															}
															let v1052 = (v1050.w + v1049.w);
															var v1053 = v1036;
															if (v1049.w < v1052) {
																let v1054 = drains_[v64 + 2u];
																let v1055 = select(0f, (bitcast<f32>(v1054.w) + 0f), (bitcast<f32>(v1054.z) > 0f));
																let v1056 = drains_[v64];
																let v1057 = (!(v1055 == 0f));
																var v1058 = v1036;
																var v1059 = v1049.w;
																var v1060 = f32();
																loop {
																	let v1061 = v1058;
																	let v1062 = v1059;
																	let v1063 = (v1062 * 3u);
																	let v1064 = v1056.z + v1063;
																	let v1065 = pool_[v1064];
																	let v1066 = bitcast<f32>(v1065.x);
																	let v1067 = bitcast<f32>(v1065.y);
																	let v1068 = bitcast<f32>(v1065.z);
																	let v1069 = pool_[v1064 + 1u];
																	let v1070 = bitcast<f32>(v1069.x);
																	let v1071 = bitcast<f32>(v1069.y);
																	let v1072 = bitcast<f32>(v1069.z);
																	let v1073 = pool_[v1064 + 2u];
																	let v1074 = bitcast<f32>(v1073.x);
																	let v1075 = bitcast<f32>(v1073.y);
																	let v1076 = bitcast<f32>(v1073.z);
																	var v1077 = v1066;
																	var v1078 = v1067;
																	var v1079 = v1068;
																	var v1080 = v1070;
																	var v1081 = v1071;
																	var v1082 = v1072;
																	var v1083 = v1074;
																	var v1084 = v1075;
																	var v1085 = v1076;
																	if v1057 {
																		let v1086 = drains_[v64 + 2u];
																		let v1087 = v1086.x + v1063;
																		let v1088 = pool_[v1087];
																		let v1089 = pool_[v1087 + 1u];
																		let v1090 = pool_[v1087 + 2u];
																		v1077 = (v1066 - (v1055 * bitcast<f32>(v1088.x)));
																		v1078 = (v1067 - (v1055 * bitcast<f32>(v1088.y)));
																		v1079 = (v1068 - (v1055 * bitcast<f32>(v1088.z)));
																		v1080 = (v1070 - (v1055 * bitcast<f32>(v1089.x)));
																		v1081 = (v1071 - (v1055 * bitcast<f32>(v1089.y)));
																		v1082 = (v1072 - (v1055 * bitcast<f32>(v1089.z)));
																		v1083 = (v1074 - (v1055 * bitcast<f32>(v1090.x)));
																		v1084 = (v1075 - (v1055 * bitcast<f32>(v1090.y)));
																		v1085 = (v1076 - (v1055 * bitcast<f32>(v1090.z)));
																	}
																	let v1091 = (v1077 - v1017);
																	let v1092 = (v1078 - v1018);
																	let v1093 = (v1079 - v1019);
																	let v1094 = inverseSqrt(((((v1091 * v1091) + (v1092 * v1092)) + (v1093 * v1093)) + 1e-30f));
																	let v1095 = (v1091 * v1094);
																	let v1096 = (v1092 * v1094);
																	let v1097 = (v1093 * v1094);
																	let v1098 = (v1080 - v1017);
																	let v1099 = (v1081 - v1018);
																	let v1100 = (v1082 - v1019);
																	let v1101 = inverseSqrt(((((v1098 * v1098) + (v1099 * v1099)) + (v1100 * v1100)) + 1e-30f));
																	let v1102 = (v1098 * v1101);
																	let v1103 = (v1099 * v1101);
																	let v1104 = (v1100 * v1101);
																	let v1105 = (v1083 - v1017);
																	let v1106 = (v1084 - v1018);
																	let v1107 = (v1085 - v1019);
																	let v1108 = inverseSqrt(((((v1105 * v1105) + (v1106 * v1106)) + (v1107 * v1107)) + 1e-30f));
																	let v1109 = (v1105 * v1108);
																	let v1110 = (v1106 * v1108);
																	let v1111 = (v1107 * v1108);
																	let v1112 = ((v1097 * ((v1102 * v1110) - (v1103 * v1109))) + ((v1095 * ((v1103 * v1111) - (v1104 * v1110))) + (v1096 * ((v1104 * v1109) - (v1102 * v1111)))));
																	let v1113 = (((v1097 * v1111) + ((v1095 * v1109) + (v1096 * v1110))) + ((((v1097 * v1104) + ((v1095 * v1102) + (v1096 * v1103))) + 1f) + ((v1104 * v1111) + ((v1102 * v1109) + (v1103 * v1110)))));
																	var v1114 = 0f;
																	if (!((v1112 == 0f) & (v1113 >= 0f))) {
																		v1114 = (atan2(v1112, v1113) * 2f);
																	}
																	let v1115 = (v1061 + v1114);
																	let v1116 = (v1062 + 1u);
																	if (v1116 == v1052) {
																		v1060 = v1115;
																		break;
																	}
																	else {
																		v1058 = v1115;
																		v1059 = v1116;
																		continue;
																	}
																}
																v1053 = v1060;
															}
															v1045 = v1051;
															v1046 = v1053;
															v1047 = false;
														}
														var v1117 = v1046;
														var v1118 = v1045;
														if v1047 {
															let v1119 = pool_[v1039 + 1u];
															let v1120 = inverseSqrt((v1044 + 1e-30f));
															v1117 = (v1036 + (((bitcast<f32>(v1119.z) * (v1043 * v1120)) + ((bitcast<f32>(v1119.x) * (v1041 * v1120)) + (bitcast<f32>(v1119.y) * (v1042 * v1120)))) / v1044));
															v1118 = v1037;
														}
														if (v1118 == 0u) {
															v1034 = v1117;
															break;
														}
														else {
															v1032 = v1118;
															v1033 = v1117;
															continue;
														}
													}
													v1030 = (((v1034 * 0.07957747f) * f32(i32(v1021.y))) > 0.5f);
													v1031 = false;
												}
												var v1121 = v1030;
												if v1031 {
													let v1122 = drains_[v64 + 2u];
													let v1123 = select(0f, (bitcast<f32>(v1122.w) + 0f), (bitcast<f32>(v1122.z) > 0f));
													let v1124 = inverseSqrt(1.0927265f);
													let v1125 = (v1124 * 0.1373f);
													let v1126 = (v1124 * 0.2718f);
													let v1127 = (abs(v1126) < 0.7f);
													let v1128 = select(1f, 0f, v1127);
													let v1129 = select(0f, 1f, v1127);
													let v1130 = ((v1124 * v1129) - (v1126 * 0f));
													let v1131 = ((v1126 * v1128) - (v1125 * v1129));
													let v1132 = ((v1125 * 0f) - (v1124 * v1128));
													let v1133 = inverseSqrt((((v1132 * v1132) + ((v1130 * v1130) + (v1131 * v1131))) + 1e-30f));
													let v1134 = (v1133 * v1130);
													let v1135 = (v1133 * v1131);
													let v1136 = (v1133 * v1132);
													let v1137 = ((v1126 * v1135) - (v1124 * v1136));
													let v1138 = ((v1125 * v1136) - (v1126 * v1134));
													let v1139 = ((v1124 * v1134) - (v1125 * v1135));
													let v1140 = drains_[v64 + 3u];
													let v1141 = v1020.x + (v1140.x * u32(min(max((v1123 * bitcast<f32>(v1140.y)), 0f), 7f))) * 2u;
													let v1142 = pool_[v1141];
													let v1143 = pool_[v1141 + 1u];
													let v1144 = (bitcast<f32>(v1142.y) - v1018);
													let v1145 = (bitcast<f32>(v1143.y) - v1018);
													let v1146 = ((bitcast<f32>(v1142.x) - v1017) * 7.2833214f);
													let v1147 = ((bitcast<f32>(v1142.z) - v1019) * 3.6791756f);
													let v1148 = ((bitcast<f32>(v1143.x) - v1017) * 7.2833214f);
													let v1149 = ((bitcast<f32>(v1143.z) - v1019) * 3.6791756f);
													let v1150 = max(max(min(v1146, v1148), min(v1144, v1145)), max(min(v1147, v1149), 0f));
													let v1151 = (!(v1123 == 0f));
													var v1152 = 0u;
													var v1153 = select(3e+38f, v1150, (v1150 <= (min(min(max(v1146, v1148), max(v1144, v1145)), max(v1147, v1149)) * 1.0001f)));
													var v1154 = (v1143.w | (v1142.w << 3u));
													var v1155 = 0u;
													var v1156 = u32();
													loop {
														let v1157 = v1152;
														let v1158 = v1153;
														let v1159 = v1154;
														let v1160 = v1155;
														let v1161 = (v1158 < 3e+38f);
														let v1162 = (v1159 & 7u);
														var v1163 = v1159;
														var v1164 = v1160;
														var v1165 = v1161;
														var v1166 = v1162;
														if (v1161 & (v1162 == 0u)) {
															var v1167 = v1160;
															var v1168 = v1159;
															var v1169 = u32();
															var v1170 = bool();
															var v1171 = u32();
															var v1172 = u32();
															loop {
																let v1173 = v1167;
																let v1174 = v1168;
																let v1175 = v1141 + (v1174 >> 3u) * 2u;
																let v1176 = pool_[v1175];
																let v1177 = pool_[v1175 + 1u];
																let v1178 = (v1177.w | (v1176.w << 3u));
																let v1179 = (bitcast<f32>(v1176.y) - v1018);
																let v1180 = (bitcast<f32>(v1177.y) - v1018);
																let v1181 = ((bitcast<f32>(v1176.x) - v1017) * 7.2833214f);
																let v1182 = ((bitcast<f32>(v1176.z) - v1019) * 3.6791756f);
																let v1183 = ((bitcast<f32>(v1177.x) - v1017) * 7.2833214f);
																let v1184 = ((bitcast<f32>(v1177.z) - v1019) * 3.6791756f);
																let v1185 = max(max(min(v1181, v1183), min(v1179, v1180)), max(min(v1182, v1184), 0f));
																let v1186 = select(3e+38f, v1185, (v1185 <= (min(min(max(v1181, v1183), max(v1179, v1180)), max(v1182, v1184)) * 1.0001f)));
																let v1187 = pool_[v1175 + 2u];
																let v1188 = pool_[v1175 + 3u];
																let v1189 = (v1188.w | (v1187.w << 3u));
																let v1190 = (bitcast<f32>(v1187.y) - v1018);
																let v1191 = (bitcast<f32>(v1188.y) - v1018);
																let v1192 = ((bitcast<f32>(v1187.x) - v1017) * 7.2833214f);
																let v1193 = ((bitcast<f32>(v1187.z) - v1019) * 3.6791756f);
																let v1194 = ((bitcast<f32>(v1188.x) - v1017) * 7.2833214f);
																let v1195 = ((bitcast<f32>(v1188.z) - v1019) * 3.6791756f);
																let v1196 = max(max(min(v1192, v1194), min(v1190, v1191)), max(min(v1193, v1195), 0f));
																let v1197 = select(3e+38f, v1196, (v1196 <= (min(min(max(v1192, v1194), max(v1190, v1191)), max(v1193, v1195)) * 1.0001f)));
																let v1198 = (v1186 <= v1197);
																let v1199 = select(v1186, v1197, v1198);
																let v1200 = select(v1189, v1178, v1198);
																let v1201 = select(v1197, v1186, v1198);
																var v1202 = v1173;
																if (v1199 < 3e+38f) {
																	stack[v1173 * 2u] = select(v1178, v1189, v1198);
																	stack[v1173 * 2u + 1u] = bitcast<u32>(v1199);
																	v1202 = (v1173 + 1u);
																}
																let v1203 = (v1201 < 3e+38f);
																let v1204 = (v1200 & 7u);
																if (!(v1203 & (v1204 == 0u))) {
																	v1169 = v1202;
																	v1170 = v1203;
																	v1171 = v1204;
																	v1172 = v1200;
																	break;
																}
																else {
																	v1167 = v1202;
																	v1168 = v1200;
																	continue;
																}
															}
															v1163 = v1172;
															v1164 = v1169;
															v1165 = v1170;
															v1166 = v1171;
														}
														var v1205 = v1157;
														if (v1165 & (v1166 != 0u)) {
															let v1206 = (v1163 >> 3u);
															let v1207 = drains_[v64];
															var v1208 = 0u;
															var v1209 = v1157;
															var v1210 = u32();
															loop {
																let v1211 = v1208;
																let v1212 = v1209;
																let v1213 = ((v1211 + v1206) * 3u);
																let v1214 = v1207.z + v1213;
																let v1215 = pool_[v1214];
																let v1216 = bitcast<f32>(v1215.x);
																let v1217 = bitcast<f32>(v1215.y);
																let v1218 = bitcast<f32>(v1215.z);
																let v1219 = pool_[v1214 + 1u];
																let v1220 = bitcast<f32>(v1219.x);
																let v1221 = bitcast<f32>(v1219.y);
																let v1222 = bitcast<f32>(v1219.z);
																let v1223 = pool_[v1214 + 2u];
																let v1224 = bitcast<f32>(v1223.x);
																let v1225 = bitcast<f32>(v1223.y);
																let v1226 = bitcast<f32>(v1223.z);
																var v1227 = v1216;
																var v1228 = v1217;
																var v1229 = v1218;
																var v1230 = v1220;
																var v1231 = v1221;
																var v1232 = v1222;
																var v1233 = v1224;
																var v1234 = v1225;
																var v1235 = v1226;
																if v1151 {
																	let v1236 = drains_[v64 + 2u];
																	let v1237 = v1236.x + v1213;
																	let v1238 = pool_[v1237];
																	let v1239 = pool_[v1237 + 1u];
																	let v1240 = pool_[v1237 + 2u];
																	v1227 = (v1216 - (v1123 * bitcast<f32>(v1238.x)));
																	v1228 = (v1217 - (v1123 * bitcast<f32>(v1238.y)));
																	v1229 = (v1218 - (v1123 * bitcast<f32>(v1238.z)));
																	v1230 = (v1220 - (v1123 * bitcast<f32>(v1239.x)));
																	v1231 = (v1221 - (v1123 * bitcast<f32>(v1239.y)));
																	v1232 = (v1222 - (v1123 * bitcast<f32>(v1239.z)));
																	v1233 = (v1224 - (v1123 * bitcast<f32>(v1240.x)));
																	v1234 = (v1225 - (v1123 * bitcast<f32>(v1240.y)));
																	v1235 = (v1226 - (v1123 * bitcast<f32>(v1240.z)));
																}
																let v1241 = (v1227 - v1017);
																let v1242 = (v1228 - v1018);
																let v1243 = (v1229 - v1019);
																let v1244 = (((v1134 * v1241) + (v1135 * v1242)) + (v1136 * v1243));
																let v1245 = (((v1125 * v1241) + (v1124 * v1242)) + (v1126 * v1243));
																let v1246 = (((v1137 * v1241) + (v1138 * v1242)) + (v1139 * v1243));
																let v1247 = (v1230 - v1017);
																let v1248 = (v1231 - v1018);
																let v1249 = (v1232 - v1019);
																let v1250 = (((v1134 * v1247) + (v1135 * v1248)) + (v1136 * v1249));
																let v1251 = (((v1125 * v1247) + (v1124 * v1248)) + (v1126 * v1249));
																let v1252 = (((v1137 * v1247) + (v1138 * v1248)) + (v1139 * v1249));
																let v1253 = (v1233 - v1017);
																let v1254 = (v1234 - v1018);
																let v1255 = (v1235 - v1019);
																let v1256 = (((v1134 * v1253) + (v1135 * v1254)) + (v1136 * v1255));
																let v1257 = (((v1125 * v1253) + (v1124 * v1254)) + (v1126 * v1255));
																let v1258 = (((v1137 * v1253) + (v1138 * v1254)) + (v1139 * v1255));
																var v1259 = true;
																if (!(v1244 > v1250)) {
																	v1259 = ((v1244 == v1250) & (v1246 > v1252));
																}
																let v1260 = (v1259 != ((select(v1246, v1252, v1259) * select(v1250, v1244, v1259)) > (select(v1244, v1250, v1259) * select(v1252, v1246, v1259))));
																var v1261 = true;
																if (!(v1250 > v1256)) {
																	v1261 = ((v1250 == v1256) & (v1252 > v1258));
																}
																var v1262 = v1212;
																if (!(v1260 != (v1261 != ((select(v1252, v1258, v1261) * select(v1256, v1250, v1261)) > (select(v1250, v1256, v1261) * select(v1258, v1252, v1261)))))) {
																	var v1263 = true;
																	if (!(v1256 > v1244)) {
																		v1263 = ((v1256 == v1244) & (v1258 > v1246));
																	}
																	var v1264 = v1212;
																	if (!(v1260 != (v1263 != ((select(v1258, v1246, v1263) * select(v1244, v1256, v1263)) > (select(v1256, v1244, v1263) * select(v1246, v1258, v1263)))))) {
																		let v1265 = (v1250 - v1244);
																		let v1266 = (v1251 - v1245);
																		let v1267 = (v1252 - v1246);
																		let v1268 = (v1256 - v1244);
																		let v1269 = (v1257 - v1245);
																		let v1270 = (v1258 - v1246);
																		let v1271 = ((!(((v1246 * ((v1265 * v1269) - (v1266 * v1268))) + ((v1244 * ((v1266 * v1270) - (v1267 * v1269))) + (v1245 * ((v1267 * v1268) - (v1265 * v1270))))) > 0f)) != v1260);
																		v1264 = (select(0u, select(4294967295u, 1u, v1260), v1271) + v1212);
																	}
																	v1262 = v1264;
																}
																let v1272 = (v1211 + 1u);
																if (v1272 == v1166) {
																	v1210 = v1262;
																	break;
																}
																else {
																	v1208 = v1272;
																	v1209 = v1262;
																	continue;
																}
															}
															v1205 = v1210;
														}
														var v1273 = u32();
														var v1274 = u32();
														var v1275 = f32();
														var v1276 = true;
														if (v1164 != 0u) {
															let v1277 = (v1164 + 4294967295u);
															let v1278 = stack[v1277 * 2u];
															let v1279 = stack[v1277 * 2u + 1u];
															v1273 = v1277;
															v1274 = v1278;
															v1275 = bitcast<f32>(v1279);
															v1276 = false;
														}
														if v1276 {
															v1156 = v1205;
															break;
														}
														else {
															v1152 = v1205;
															v1153 = v1275;
															v1154 = v1274;
															v1155 = v1273;
															continue;
														}
													}
													v1121 = (i32((v1156 * v1021.y)) > i32(0u));
												}
												v1028 = v1121;
											}
											v1022 = v1028;
										}
										v1013 = v1022;
									}
									v972 = select(3e+38f, 1f, v1013);
								}
								v66 = select(v62, v972, (v972 < v62));
							}
							let v1280 = (v63 + 1u);
							if (v1280 == v18) {
								v61 = v66;
								break;
							}
							else {
								v59 = v66;
								v60 = v1280;
								continue;
							}
						}
						v21 = u32((v61 > 1f));
					}
					v19 = v21;
				}
				v17 = v19;
			}
			let v1281 = signature_[17u].x;
			let v1282 = v1281 * 4u + v6;
			tally_[v1282] = v17;
		}
	}
}
