@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(34) var<storage, read> point_: array<vec4u>;
@group(0) @binding(35) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(36) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(37) var<storage, read_write> state_: array<atomic<u32>>;
@group(0) @binding(38) var<storage, read_write> ring_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn float_from_wide(x: vec2u, is_signed: bool) -> f32 {
	let is_negative = is_signed && i32(x.y) < 0;
	let size = vec2f(negate_if(x, is_negative));
	return (size.y * 0x1p32f + size.x) * select(1.0, -1.0, is_negative);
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
		let v7 = signature_[19u].x;
		let v8 = v7 + v6 * 2u;
		let v9 = ring_[v8];
		let v10 = bitcast<f32>(v9.w);
		if (!(v10 <= 0f)) {
			let v11 = ring_[v8];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = ring_[v8 + 1u];
			let v16 = bitcast<f32>(v15.x);
			let v17 = bitcast<f32>(v15.y);
			let v18 = bitcast<f32>(v15.z);
			let v19 = bitcast<f32>(signature_[1u].x);
			let v20 = (v12 + (v16 * v19));
			let v21 = (v13 + (v17 * v19));
			let v22 = (v14 + (v18 * v19));
			let v23 = signature_[18u].z;
			let v24 = u32(atomicLoad(&state_[v23 * 4u + 40u]));
			let v25 = u32(atomicLoad(&state_[v23 * 4u + 41u]));
			let v26 = u32(atomicLoad(&state_[v23 * 4u + 42u]));
			let v27 = u32(atomicLoad(&state_[v23 * 4u + 43u]));
			let v28 = u32(atomicLoad(&state_[v23 * 4u + 44u]));
			let v29 = u32(atomicLoad(&state_[v23 * 4u + 45u]));
			let v30 = u32(atomicLoad(&state_[v23 * 4u + 46u]));
			let v31 = u32(atomicLoad(&state_[v23 * 4u + 47u]));
			let v32 = (1f / float_from_wide(wide_add(vec2u(v30, v31), vec2u(1u, 0u)), false));
			let v33 = bitcast<f32>(signature_[16u].y);
			let v34 = u32(atomicLoad(&state_[v23 * 4u + 31u]));
			let v35 = u32(atomicLoad(&state_[v23 * 4u + 32u]));
			let v36 = u32(atomicLoad(&state_[v23 * 4u + 33u]));
			let v37 = bitcast<f32>(signature_[0u].w);
			let v38 = ((v35 * u32(i32(floor(min(max((v37 * (v22 - (v33 * (v32 * float_from_wide(vec2u(v28, v29), true))))), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v37 * (v20 - (v33 * (v32 * float_from_wide(vec2u(v24, v25), true))))), (-1e+09f)), 1e+09f)))));
			let v39 = signature_[2u].z;
			let v40 = (v39 != 0u);
			let v41 = u32(v40);
			let v42 = select(3u, 2u, v40);
			let v43 = (((v38 + (v36 * u32(i32(floor(min(max((v37 * (v21 - (v33 * (v32 * float_from_wide(vec2u(v26, v27), true))))), (-1e+09f)), 1e+09f)))))) & v34) + 4294967295u);
			let v44 = (v34 + 4294967294u);
			let v45 = signature_[18u].x;
			let v46 = signature_[17u].x;
			let v47 = bitcast<f32>(signature_[0u].z);
			let v48 = (1f / (v47 * 4.4f));
			let v49 = (v48 * v48);
			let v50 = select(0.2613233f, 0.1451009f, (v39 == 0u));
			let v51 = signature_[17u].z;
			let v52 = (signature_[9u].z == 0u);
			let v53 = (!v52);
			let v54 = signature_[10u].x;
			var v55 = 0u;
			var v56 = 0f;
			var v57 = 0f;
			var v58 = 0f;
			var v59 = 0f;
			var v60 = 0f;
			var v61 = 0f;
			var v62 = 0f;
			var v63 = f32();
			var v64 = f32();
			var v65 = f32();
			var v66 = f32();
			var v67 = f32();
			var v68 = f32();
			var v69 = f32();
			loop {
				let v70 = v55;
				let v71 = v56;
				let v72 = v57;
				let v73 = v58;
				let v74 = v59;
				let v75 = v60;
				let v76 = v61;
				let v77 = v62;
				let v78 = (v43 + ((v70 + 4294967295u) * v36));
				var v79 = v41;
				var v80 = v71;
				var v81 = v72;
				var v82 = v73;
				var v83 = v74;
				var v84 = v75;
				var v85 = v76;
				var v86 = v77;
				var v87 = f32();
				var v88 = f32();
				var v89 = f32();
				var v90 = f32();
				var v91 = f32();
				var v92 = f32();
				var v93 = f32();
				loop {
					let v94 = v79;
					let v95 = v80;
					let v96 = v81;
					let v97 = v82;
					let v98 = v83;
					let v99 = v84;
					let v100 = v85;
					let v101 = v86;
					let v102 = ((v78 + ((v94 + 4294967295u) * v35)) & v34);
					var v103 = f32();
					var v104 = f32();
					var v105 = f32();
					var v106 = f32();
					var v107 = f32();
					var v108 = f32();
					var v109 = f32();
					var v110 = true;
					if (v102 <= v44) {
						let v111 = v45 * 4u + v102;
						let v112 = cell_start_[v111];
						let v113 = cell_start_[v111 + 3u];
						var v114 = v95;
						var v115 = v96;
						var v116 = v97;
						var v117 = v98;
						var v118 = v99;
						var v119 = v100;
						var v120 = v101;
						if ((v112 < v113) & ((v113 - v112) < 513u)) {
							var v121 = v112;
							var v122 = v95;
							var v123 = v96;
							var v124 = v97;
							var v125 = v98;
							var v126 = v99;
							var v127 = v100;
							var v128 = v101;
							var v129 = f32();
							var v130 = f32();
							var v131 = f32();
							var v132 = f32();
							var v133 = f32();
							var v134 = f32();
							var v135 = f32();
							loop {
								let v136 = v121;
								let v137 = v122;
								let v138 = v123;
								let v139 = v124;
								let v140 = v125;
								let v141 = v126;
								let v142 = v127;
								let v143 = v128;
								let v144 = v46 + v136;
								let v145 = point_[v144];
								let v146 = (bitcast<f32>(v145.x) - v20);
								let v147 = (bitcast<f32>(v145.y) - v21);
								let v148 = (bitcast<f32>(v145.z) - v22);
								let v149 = max((1f - (v49 * (((v146 * v146) + (v147 * v147)) + (v148 * v148)))), 0f);
								let v150 = (v50 * (v149 * (v149 * v149)));
								var v151 = v143;
								var v152 = v142;
								var v153 = v141;
								var v154 = v140;
								var v155 = v139;
								var v156 = v138;
								var v157 = v137;
								if (!(v150 == 0f)) {
									let v158 = v51 + v136;
									let v159 = motion_[v158];
									let v160 = bitcast<f32>(v159.x);
									let v161 = bitcast<f32>(v159.y);
									let v162 = bitcast<f32>(v159.z);
									var v163 = v52;
									if v53 {
										let v164 = motion_[v158];
										let v165 = v54 + ((v164.w >> 24u) & 15u) * 6u;
										v163 = (materials_[v165 + 4u].x == 0u);
									}
									var v166 = v137;
									var v167 = v138;
									var v168 = v139;
									var v169 = v140;
									var v170 = v141;
									var v171 = v142;
									var v172 = v143;
									if v163 {
										v166 = (v137 + (v148 * v150));
										v167 = (v138 + (v147 * v150));
										v168 = (v139 + (v146 * v150));
										v169 = (v140 + (v150 * v162));
										v170 = (v141 + (v150 * v161));
										v171 = (v142 + (v150 * v160));
										v172 = (v143 + v150);
									}
									v151 = v172;
									v152 = v171;
									v153 = v170;
									v154 = v169;
									v155 = v168;
									v156 = v167;
									v157 = v166;
								}
								let v173 = (v136 + 1u);
								if (v173 == v113) {
									v129 = v151;
									v130 = v152;
									v131 = v153;
									v132 = v154;
									v133 = v155;
									v134 = v156;
									v135 = v157;
									break;
								}
								else {
									v121 = v173;
									v122 = v157;
									v123 = v156;
									v124 = v155;
									v125 = v154;
									v126 = v153;
									v127 = v152;
									v128 = v151;
									continue;
								}
							}
							v114 = v135;
							v115 = v134;
							v116 = v133;
							v117 = v132;
							v118 = v131;
							v119 = v130;
							v120 = v129;
						}
						v103 = v114;
						v104 = v115;
						v105 = v116;
						v106 = v117;
						v107 = v118;
						v108 = v119;
						v109 = v120;
						v110 = false;
					}
					var v174 = v109;
					var v175 = v108;
					var v176 = v107;
					var v177 = v106;
					var v178 = v105;
					var v179 = v104;
					var v180 = v103;
					if v110 {
						var v181 = 0u;
						var v182 = v95;
						var v183 = v96;
						var v184 = v97;
						var v185 = v98;
						var v186 = v99;
						var v187 = v100;
						var v188 = v101;
						var v189 = f32();
						var v190 = f32();
						var v191 = f32();
						var v192 = f32();
						var v193 = f32();
						var v194 = f32();
						var v195 = f32();
						loop {
							let v196 = v181;
							let v197 = v182;
							let v198 = v183;
							let v199 = v184;
							let v200 = v185;
							let v201 = v186;
							let v202 = v187;
							let v203 = v188;
							let v204 = v45 * 4u + ((v196 + v102) & v34);
							let v205 = cell_start_[v204];
							let v206 = cell_start_[v204 + 1u];
							var v207 = v203;
							var v208 = v202;
							var v209 = v201;
							var v210 = v200;
							var v211 = v199;
							var v212 = v198;
							var v213 = v197;
							if ((v205 < v206) & ((v206 - v205) < 513u)) {
								var v214 = v205;
								var v215 = v197;
								var v216 = v198;
								var v217 = v199;
								var v218 = v200;
								var v219 = v201;
								var v220 = v202;
								var v221 = v203;
								var v222 = f32();
								var v223 = f32();
								var v224 = f32();
								var v225 = f32();
								var v226 = f32();
								var v227 = f32();
								var v228 = f32();
								loop {
									let v229 = v214;
									let v230 = v215;
									let v231 = v216;
									let v232 = v217;
									let v233 = v218;
									let v234 = v219;
									let v235 = v220;
									let v236 = v221;
									let v237 = v46 + v229;
									let v238 = point_[v237];
									let v239 = (bitcast<f32>(v238.x) - v20);
									let v240 = (bitcast<f32>(v238.y) - v21);
									let v241 = (bitcast<f32>(v238.z) - v22);
									let v242 = max((1f - (v49 * (((v239 * v239) + (v240 * v240)) + (v241 * v241)))), 0f);
									let v243 = (v50 * (v242 * (v242 * v242)));
									var v244 = v236;
									var v245 = v235;
									var v246 = v234;
									var v247 = v233;
									var v248 = v232;
									var v249 = v231;
									var v250 = v230;
									if (!(v243 == 0f)) {
										let v251 = v51 + v229;
										let v252 = motion_[v251];
										let v253 = bitcast<f32>(v252.x);
										let v254 = bitcast<f32>(v252.y);
										let v255 = bitcast<f32>(v252.z);
										var v256 = v52;
										if v53 {
											let v257 = motion_[v251];
											let v258 = v54 + ((v257.w >> 24u) & 15u) * 6u;
											v256 = (materials_[v258 + 4u].x == 0u);
										}
										var v259 = v230;
										var v260 = v231;
										var v261 = v232;
										var v262 = v233;
										var v263 = v234;
										var v264 = v235;
										var v265 = v236;
										if v256 {
											v259 = (v230 + (v241 * v243));
											v260 = (v231 + (v240 * v243));
											v261 = (v232 + (v239 * v243));
											v262 = (v233 + (v243 * v255));
											v263 = (v234 + (v243 * v254));
											v264 = (v235 + (v243 * v253));
											v265 = (v236 + v243);
										}
										v244 = v265;
										v245 = v264;
										v246 = v263;
										v247 = v262;
										v248 = v261;
										v249 = v260;
										v250 = v259;
									}
									let v266 = (v229 + 1u);
									if (v266 == v206) {
										v222 = v244;
										v223 = v245;
										v224 = v246;
										v225 = v247;
										v226 = v248;
										v227 = v249;
										v228 = v250;
										break;
									}
									else {
										v214 = v266;
										v215 = v250;
										v216 = v249;
										v217 = v248;
										v218 = v247;
										v219 = v246;
										v220 = v245;
										v221 = v244;
										continue;
									}
								}
								v207 = v222;
								v208 = v223;
								v209 = v224;
								v210 = v225;
								v211 = v226;
								v212 = v227;
								v213 = v228;
							}
							let v267 = (v196 + 1u);
							if (v267 == 3u) {
								v189 = v207;
								v190 = v208;
								v191 = v209;
								v192 = v210;
								v193 = v211;
								v194 = v212;
								v195 = v213;
								break;
							}
							else {
								v181 = v267;
								v182 = v213;
								v183 = v212;
								v184 = v211;
								v185 = v210;
								v186 = v209;
								v187 = v208;
								v188 = v207;
								continue;
							}
						}
						v174 = v189;
						v175 = v190;
						v176 = v191;
						v177 = v192;
						v178 = v193;
						v179 = v194;
						v180 = v195;
					}
					let v268 = (v94 + 1u);
					if (v268 == v42) {
						v87 = v174;
						v88 = v175;
						v89 = v176;
						v90 = v177;
						v91 = v178;
						v92 = v179;
						v93 = v180;
						break;
					}
					else {
						v79 = v268;
						v80 = v180;
						v81 = v179;
						v82 = v178;
						v83 = v177;
						v84 = v176;
						v85 = v175;
						v86 = v174;
						continue;
					}
				}
				let v269 = (v70 + 1u);
				if (v269 == 3u) {
					v63 = v87;
					v64 = v88;
					v65 = v89;
					v66 = v90;
					v67 = v91;
					v68 = v92;
					v69 = v93;
					break;
				}
				else {
					v55 = v269;
					v56 = v93;
					v57 = v92;
					v58 = v91;
					v59 = v90;
					v60 = v89;
					v61 = v88;
					v62 = v87;
					continue;
				}
			}
			let v270 = (v63 < 0.15f);
			var v271 = f32();
			var v272 = f32();
			var v273 = f32();
			var v274 = true;
			if (!v270) {
				let v275 = (v19 * 0.25f);
				let v276 = (v47 * ((0.45f - v63) * 4.203606f));
				let v277 = bitcast<f32>(signature_[1u].w);
				let v278 = bitcast<f32>(signature_[2u].x);
				let v279 = bitcast<f32>(signature_[2u].y);
				let v280 = inverseSqrt(((((v277 * v277) + (v278 * v278)) + (v279 * v279)) + 1e-30f));
				var v281 = (v277 * v280);
				var v282 = (v278 * v280);
				var v283 = (v279 * v280);
				if (!(v276 < 0f)) {
					let v284 = inverseSqrt(((((v67 * v67) + (v68 * v68)) + (v69 * v69)) + 1e-30f));
					v281 = (v67 * v284);
					v282 = (v68 * v284);
					v283 = (v69 * v284);
				}
				let v285 = (1f / v63);
				let v286 = (min(max((v276 * 0.5f), (-v275)), v275) / v19);
				v271 = ((v285 * v66) + (v286 * v283));
				v272 = ((v285 * v65) + (v286 * v282));
				v273 = ((v64 * v285) + (v286 * v281));
				v274 = false;
			}
			var v287 = v273;
			var v288 = v272;
			var v289 = v271;
			if v274 {
				let v290 = (1f / (v19 + 1f));
				v287 = (v290 * (v16 + (v19 * bitcast<f32>(signature_[1u].w))));
				v288 = (v290 * (v17 + (v19 * bitcast<f32>(signature_[2u].x))));
				v289 = (v290 * (v18 + (v19 * bitcast<f32>(signature_[2u].y))));
			}
			let v291 = (v12 + (v19 * v287));
			let v292 = (v13 + (v19 * v288));
			let v293 = (v14 + (v19 * v289));
			let v294 = (((v6 >> 16u) ^ v6) * 2246822507u);
			let v295 = (((v294 >> 13u) ^ v294) * 3266489909u);
			let v296 = (v10 - ((select(1f, 0.25f, (v63 > 0.85f)) * (v19 * bitcast<f32>(signature_[20u].y))) / (((f32(((v295 >> 24u) ^ (v295 >> 8u))) * 5.9604645e-08f) * 1.2f) + 0.4f)));
			let v297 = (v19 * sqrt((((v287 * v287) + (v288 * v288)) + (v289 * v289))));
			let v298 = (v47 * 0.5f);
			var v299 = false;
			var v300 = v289;
			var v301 = v288;
			var v302 = v287;
			var v303 = v293;
			var v304 = v292;
			var v305 = v291;
			if (signature_[8u].z != 0u) {
				let v306 = bitcast<f32>(signature_[6u].z);
				let v307 = bitcast<f32>(signature_[6u].w);
				let v308 = bitcast<f32>(signature_[7u].x);
				let v309 = (((v306 * v306) + (v307 * v307)) + (v308 * v308));
				var v310 = f32();
				var v311 = f32();
				var v312 = f32();
				var v313 = f32();
				var v314 = f32();
				var v315 = f32();
				var v316 = f32();
				var v317 = f32();
				var v318 = f32();
				var v319 = true;
				if (!((v309 * 0f) < 1e-20f)) {
					let v320 = sqrt(v309);
					let v321 = (v320 * (-0f));
					let v322 = (1f / v320);
					let v323 = (v306 * v322);
					let v324 = (v307 * v322);
					let v325 = (v308 * v322);
					let v326 = (abs(v321) < 0.03f);
					var v327 = f32();
					var v328 = true;
					if (!v326) {
						v327 = sin(v321);
						v328 = false;
					}
					var v329 = v327;
					if v328 {
						v329 = (v321 * (1f - ((v321 * v321) / 6f)));
					}
					let v330 = select((1f - cos(v321)), (v321 * (v329 * 0.5f)), v326);
					let v331 = bitcast<f32>(signature_[2u].w);
					let v332 = bitcast<f32>(signature_[3u].x);
					let v333 = bitcast<f32>(signature_[3u].y);
					let v334 = ((v324 * v333) - (v325 * v332));
					let v335 = ((v325 * v331) - (v323 * v333));
					let v336 = ((v323 * v332) - (v324 * v331));
					let v337 = bitcast<f32>(signature_[3u].z);
					let v338 = bitcast<f32>(signature_[3u].w);
					let v339 = bitcast<f32>(signature_[4u].x);
					let v340 = ((v324 * v339) - (v325 * v338));
					let v341 = ((v325 * v337) - (v323 * v339));
					let v342 = ((v323 * v338) - (v324 * v337));
					let v343 = bitcast<f32>(signature_[4u].y);
					let v344 = bitcast<f32>(signature_[4u].z);
					let v345 = bitcast<f32>(signature_[4u].w);
					let v346 = ((v324 * v345) - (v325 * v344));
					let v347 = ((v325 * v343) - (v323 * v345));
					let v348 = ((v323 * v344) - (v324 * v343));
					v310 = ((v345 + (v329 * v348)) + (v330 * ((v323 * v347) - (v324 * v346))));
					v311 = ((v344 + (v329 * v347)) + (v330 * ((v325 * v346) - (v323 * v348))));
					v312 = ((v343 + (v329 * v346)) + (v330 * ((v324 * v348) - (v325 * v347))));
					v313 = ((v339 + (v329 * v342)) + (v330 * ((v323 * v341) - (v324 * v340))));
					v314 = ((v338 + (v329 * v341)) + (v330 * ((v325 * v340) - (v323 * v342))));
					v315 = ((v337 + (v329 * v340)) + (v330 * ((v324 * v342) - (v325 * v341))));
					v316 = ((v331 + (v329 * v334)) + (v330 * ((v324 * v336) - (v325 * v335))));
					v317 = ((v332 + (v329 * v335)) + (v330 * ((v325 * v334) - (v323 * v336))));
					v318 = ((v333 + (v329 * v336)) + (v330 * ((v323 * v335) - (v324 * v334))));
					v319 = false;
				}
				var v349 = v318;
				var v350 = v317;
				var v351 = v316;
				var v352 = v315;
				var v353 = v314;
				var v354 = v313;
				var v355 = v312;
				var v356 = v311;
				var v357 = v310;
				if v319 {
					v349 = bitcast<f32>(signature_[3u].y);
					v350 = bitcast<f32>(signature_[3u].x);
					v351 = bitcast<f32>(signature_[2u].w);
					v352 = bitcast<f32>(signature_[3u].z);
					v353 = bitcast<f32>(signature_[3u].w);
					v354 = bitcast<f32>(signature_[4u].x);
					v355 = bitcast<f32>(signature_[4u].y);
					v356 = bitcast<f32>(signature_[4u].z);
					v357 = bitcast<f32>(signature_[4u].w);
				}
				let v358 = bitcast<f32>(signature_[5u].w);
				let v359 = bitcast<f32>(signature_[6u].x);
				let v360 = bitcast<f32>(signature_[6u].y);
				let v361 = (bitcast<f32>(signature_[5u].x) - (v358 * 0f));
				let v362 = (bitcast<f32>(signature_[5u].y) - (v359 * 0f));
				let v363 = (bitcast<f32>(signature_[5u].z) - (v360 * 0f));
				let v364 = (v291 - v361);
				let v365 = (v292 - v362);
				let v366 = (v293 - v363);
				let v367 = (((v351 * v364) + (v350 * v365)) + (v349 * v366));
				let v368 = (((v352 * v364) + (v353 * v365)) + (v354 * v366));
				let v369 = (((v355 * v364) + (v356 * v365)) + (v357 * v366));
				let v370 = max((bitcast<f32>(signature_[7u].y) - v298), 0f);
				let v371 = max((bitcast<f32>(signature_[7u].z) - v298), 0f);
				let v372 = max((bitcast<f32>(signature_[7u].w) - v298), 0f);
				var v373 = false;
				var v374 = v289;
				var v375 = v288;
				var v376 = v287;
				var v377 = v293;
				var v378 = v292;
				var v379 = v291;
				if ((!(abs(v369) <= v372)) | ((!(abs(v367) <= v370)) | (!(abs(v368) <= v371)))) {
					let v380 = min(max(v367, (-v370)), v370);
					let v381 = min(max(v368, (-v371)), v371);
					let v382 = min(max(v369, (-v372)), v372);
					let v383 = ((v355 * v382) + ((v351 * v380) + (v352 * v381)));
					let v384 = ((v356 * v382) + ((v350 * v380) + (v353 * v381)));
					let v385 = ((v357 * v382) + ((v349 * v380) + (v354 * v381)));
					let v386 = (v358 + ((v307 * v385) - (v308 * v384)));
					let v387 = (v359 + ((v308 * v383) - (v306 * v385)));
					let v388 = (v360 + ((v306 * v384) - (v307 * v383)));
					let v389 = (v287 - v386);
					let v390 = (v288 - v387);
					let v391 = (v289 - v388);
					let v392 = (select((-0f), 1f, (v380 == v367)) * ((v349 * v391) + ((v351 * v389) + (v350 * v390))));
					let v393 = (select((-0f), 1f, (v381 == v368)) * ((v354 * v391) + ((v352 * v389) + (v353 * v390))));
					let v394 = (select((-0f), 1f, (v382 == v369)) * ((v357 * v391) + ((v355 * v389) + (v356 * v390))));
					v373 = true;
					v374 = (v388 + ((v357 * v394) + ((v349 * v392) + (v354 * v393))));
					v375 = (v387 + ((v356 * v394) + ((v350 * v392) + (v353 * v393))));
					v376 = (v386 + ((v355 * v394) + ((v351 * v392) + (v352 * v393))));
					v377 = (v363 + v385);
					v378 = (v362 + v384);
					v379 = (v361 + v383);
				}
				v299 = v373;
				v300 = v374;
				v301 = v375;
				v302 = v376;
				v303 = v377;
				v304 = v378;
				v305 = v379;
			}
			let v395 = (!v299);
			var v396 = v296;
			if v270 {
				var v397 = true;
				if v395 {
					let v398 = ((v47 * 0.1f) + (v297 * 0.5f));
					var v399 = false;
					if (signature_[13u].z != 0u) {
						let v400 = max(max((bitcast<f32>(signature_[10u].z) - v305), ((v305 - bitcast<f32>(signature_[11u].y)) + 0f)), 0f);
						let v401 = max(max((bitcast<f32>(signature_[10u].w) - v304), ((v304 - bitcast<f32>(signature_[11u].z)) + 0f)), 0f);
						let v402 = max(max((bitcast<f32>(signature_[11u].x) - v303), ((v303 - bitcast<f32>(signature_[11u].w)) + 0f)), 0f);
						let v403 = (v398 * v398);
						var v404 = false;
						if (!((((v400 * v400) + (v401 * v401)) + (v402 * v402)) >= v403)) {
							let v405 = signature_[12u].x;
							let v406 = collider_bvh_[v405];
							let v407 = collider_bvh_[v405 + 1u];
							let v408 = max(max((bitcast<f32>(v406.x) - v305), ((v305 - bitcast<f32>(v407.x)) + 0f)), 0f);
							let v409 = max(max((bitcast<f32>(v406.y) - v304), ((v304 - bitcast<f32>(v407.y)) + 0f)), 0f);
							let v410 = max(max((bitcast<f32>(v406.z) - v303), ((v303 - bitcast<f32>(v407.z)) + 0f)), 0f);
							let v411 = signature_[13u].x;
							var v412 = false;
							var v413 = (((v408 * v408) + (v409 * v409)) + (v410 * v410));
							var v414 = (v407.w | (v406.w << 3u));
							var v415 = 0u;
							var v416 = bool();
							loop {
								let v417 = v412;
								let v418 = v413;
								let v419 = v414;
								let v420 = v415;
								let v421 = (v418 < v403);
								let v422 = (v419 & 7u);
								var v423 = v419;
								var v424 = v420;
								var v425 = v421;
								var v426 = v422;
								if (v421 & (v422 == 0u)) {
									var v427 = v420;
									var v428 = v419;
									var v429 = u32();
									var v430 = bool();
									var v431 = u32();
									var v432 = u32();
									loop {
										let v433 = v427;
										let v434 = v428;
										let v435 = v405 + (v434 >> 3u) * 2u;
										let v436 = collider_bvh_[v435];
										let v437 = collider_bvh_[v435 + 1u];
										let v438 = (v437.w | (v436.w << 3u));
										let v439 = max(max((bitcast<f32>(v436.x) - v305), ((v305 - bitcast<f32>(v437.x)) + 0f)), 0f);
										let v440 = max(max((bitcast<f32>(v436.y) - v304), ((v304 - bitcast<f32>(v437.y)) + 0f)), 0f);
										let v441 = max(max((bitcast<f32>(v436.z) - v303), ((v303 - bitcast<f32>(v437.z)) + 0f)), 0f);
										let v442 = (((v439 * v439) + (v440 * v440)) + (v441 * v441));
										let v443 = collider_bvh_[v435 + 2u];
										let v444 = collider_bvh_[v435 + 3u];
										let v445 = (v444.w | (v443.w << 3u));
										let v446 = max(max((bitcast<f32>(v443.x) - v305), ((v305 - bitcast<f32>(v444.x)) + 0f)), 0f);
										let v447 = max(max((bitcast<f32>(v443.y) - v304), ((v304 - bitcast<f32>(v444.y)) + 0f)), 0f);
										let v448 = max(max((bitcast<f32>(v443.z) - v303), ((v303 - bitcast<f32>(v444.z)) + 0f)), 0f);
										let v449 = (((v446 * v446) + (v447 * v447)) + (v448 * v448));
										let v450 = (v442 <= v449);
										let v451 = select(v442, v449, v450);
										let v452 = select(v445, v438, v450);
										let v453 = select(v449, v442, v450);
										var v454 = v433;
										if (v451 < v403) {
											stack[v433 * 2u + 64u] = select(v438, v445, v450);
											stack[v433 * 2u + 65u] = bitcast<u32>(v451);
											v454 = (v433 + 1u);
										}
										let v455 = (v453 < v403);
										let v456 = (v452 & 7u);
										if (!(v455 & (v456 == 0u))) {
											v429 = v454;
											v430 = v455;
											v431 = v456;
											v432 = v452;
											break;
										}
										else {
											v427 = v454;
											v428 = v452;
											continue;
										}
									}
									v423 = v432;
									v424 = v429;
									v425 = v430;
									v426 = v431;
								}
								var v457 = v417;
								if (v425 & (v426 != 0u)) {
									let v458 = v411 + (v423 >> 3u) * 27u;
									var v459 = 0u;
									var v460 = v417;
									var v461 = bool();
									loop {
										let v462 = v459;
										let v463 = v460;
										let v464 = v458 + v462 * 27u;
										var v465 = true;
										if (!v463) {
											let v466 = colliders_[v464 + 21u];
											let v467 = colliders_[v464 + 22u];
											let v468 = (v305 - bitcast<f32>(v466.w));
											let v469 = (v304 - bitcast<f32>(v467.x));
											let v470 = (v303 - bitcast<f32>(v467.y));
											let v471 = colliders_[v464 + 19u];
											let v472 = colliders_[v464 + 20u];
											let v473 = (((v468 * bitcast<f32>(v471.z)) + (v469 * bitcast<f32>(v471.w))) + (v470 * bitcast<f32>(v472.x)));
											let v474 = (((v468 * bitcast<f32>(v472.y)) + (v469 * bitcast<f32>(v472.z))) + (v470 * bitcast<f32>(v472.w)));
											let v475 = (((v468 * bitcast<f32>(v466.x)) + (v469 * bitcast<f32>(v466.y))) + (v470 * bitcast<f32>(v466.z)));
											let v476 = colliders_[v464 + 4u];
											var v477 = f32();
											var v478 = true;
											if (v476.x != 5u) {
												let v479 = colliders_[v464 + 4u];
												let v480 = bitcast<f32>(v479.y);
												let v481 = bitcast<f32>(v479.z);
												let v482 = bitcast<f32>(v479.w);
												var v483 = f32();
												var v484 = false;
												var v485 = true;
												if (i32(v476.x) >= i32(2u)) {
													var v486 = f32();
													var v487 = false;
													var v488 = true;
													if (i32(v476.x) >= i32(3u)) {
														var v489 = f32();
														var v490 = true;
														if (v476.x == 3u) {
															let v491 = (v474 - min(max(v474, (v480 - v481)), (v481 - v480)));
															v489 = (sqrt(((v475 * v475) + ((v473 * v473) + (v491 * v491)))) - v480);
															v490 = false;
														}
														v486 = v489;
														v487 = v490;
														v488 = false;
													}
													var v492 = v486;
													if v488 {
														let v493 = (abs(sqrt(((v473 * v473) + (v475 * v475)))) - v480);
														let v494 = (abs(v474) - v481);
														let v495 = max(v493, 0f);
														let v496 = max(v494, 0f);
														let v497 = sqrt(((v495 * v495) + (v496 * v496)));
														var v498 = v497;
														if (!(v497 > 1e-12f)) {
															v498 = select(v494, select((-1e+30f), v493, (v493 >= (-1e+30f))), ((!(v494 >= v493)) | (!(v494 >= (-1e+30f)))));
														}
														v492 = v498;
													}
													v483 = v492;
													v484 = v487;
													v485 = false;
												}
												var v499 = v483;
												var v500 = false;
												var v501 = v484;
												if v485 {
													var v502 = f32();
													var v503 = true;
													if (i32(v476.x) >= i32(1u)) {
														let v504 = (abs(v473) - v480);
														let v505 = (abs(v474) - v481);
														let v506 = (abs(v475) - v482);
														let v507 = max(v504, 0f);
														let v508 = max(v505, 0f);
														let v509 = max(v506, 0f);
														let v510 = sqrt((((v507 * v507) + (v508 * v508)) + (v509 * v509)));
														var v511 = v510;
														if (!(v510 > 1e-12f)) {
															v511 = select(v505, select(v506, v504, (v504 >= v506)), select((!(v505 >= v506)), true, (!(v505 >= v504))));
														}
														v502 = v511;
														v503 = false;
													}
													var v512 = false;
													var v513 = v484;
													if v503 {
														v512 = true;
														v513 = (v476.x != 0u);
													}
													v499 = v502;
													v500 = v512;
													v501 = v513;
												}
												var v514 = v499;
												var v515 = v500;
												if v501 {
													v514 = (((v473 * v480) + (v474 * v481)) + (v475 * v482));
													v515 = false;
												}
												var v516 = v514;
												if v515 {
													v516 = (sqrt((((v473 * v473) + (v474 * v474)) + (v475 * v475))) - v480);
												}
												v477 = v516;
												v478 = false;
											}
											var v517 = v477;
											if v478 {
												let v518 = colliders_[v464 + 5u];
												let v519 = bitcast<f32>(v518.x);
												let v520 = bitcast<f32>(v518.y);
												let v521 = bitcast<f32>(v518.z);
												let v522 = bitcast<f32>(v518.w);
												let v523 = colliders_[v464 + 6u];
												let v524 = bitcast<f32>(v523.x);
												let v525 = bitcast<f32>(v523.y);
												let v526 = bitcast<f32>(v523.z);
												let v527 = bitcast<f32>(v523.w);
												let v528 = colliders_[v464 + 7u];
												let v529 = bitcast<f32>(v528.x);
												let v530 = colliders_[v464 + 9u];
												let v531 = bitcast<f32>(v530.z);
												let v532 = bitcast<f32>(v530.w);
												let v533 = colliders_[v464 + 10u];
												let v534 = bitcast<f32>(v533.x);
												let v535 = colliders_[v464 + 8u];
												let v536 = colliders_[v464 + 2u];
												let v537 = select(0f, (bitcast<f32>(v536.w) + 0f), (bitcast<f32>(v536.z) > 0f));
												let v538 = ((v475 * bitcast<f32>(v535.w)) + ((v474 * bitcast<f32>(v535.x)) + (v473 * bitcast<f32>(v528.y))));
												let v539 = ((v475 * bitcast<f32>(v530.x)) + ((v474 * bitcast<f32>(v535.y)) + (v473 * bitcast<f32>(v528.z))));
												let v540 = ((v475 * bitcast<f32>(v530.y)) + ((v474 * bitcast<f32>(v535.z)) + (v473 * bitcast<f32>(v528.w))));
												let v541 = colliders_[v464 + 3u];
												let v542 = colliders_[v464];
												let v543 = v542.x + (v541.x * u32(min(max((bitcast<f32>(v541.y) * v537), 0f), 7f))) * 2u;
												let v544 = pool_[v543];
												let v545 = pool_[v543 + 1u];
												let v546 = (v531 * max(max((bitcast<f32>(v544.x) - v538), ((v538 - bitcast<f32>(v545.x)) + 0f)), 0f));
												let v547 = (v532 * max(max((bitcast<f32>(v544.y) - v539), ((v539 - bitcast<f32>(v545.y)) + 0f)), 0f));
												let v548 = (v534 * max(max((bitcast<f32>(v544.z) - v540), ((v540 - bitcast<f32>(v545.z)) + 0f)), 0f));
												let v549 = (!(v537 == 0f));
												var v550 = false;
												var v551 = v403;
												var v552 = false;
												var v553 = (((v546 * v546) + (v547 * v547)) + (v548 * v548));
												var v554 = (v545.w | (v544.w << 3u));
												var v555 = 3e+38f;
												var v556 = 0u;
												var v557 = bool();
												var v558 = f32();
												var v559 = bool();
												var v560 = f32();
												loop {
													let v561 = v550;
													let v562 = v551;
													let v563 = v552;
													let v564 = v553;
													let v565 = v554;
													let v566 = v555;
													let v567 = v556;
													let v568 = (v564 < v562);
													let v569 = (v565 & 7u);
													var v570 = v564;
													var v571 = v565;
													var v572 = v566;
													var v573 = v567;
													var v574 = v568;
													var v575 = v569;
													if (v568 & (v569 == 0u)) {
														var v576 = v567;
														var v577 = v566;
														var v578 = v565;
														var v579 = f32();
														var v580 = u32();
														var v581 = bool();
														var v582 = u32();
														var v583 = u32();
														var v584 = f32();
														loop {
															let v585 = v576;
															let v586 = v577;
															let v587 = v578;
															let v588 = v543 + (v587 >> 3u) * 2u;
															let v589 = pool_[v588];
															let v590 = pool_[v588 + 1u];
															let v591 = (v590.w | (v589.w << 3u));
															let v592 = (v531 * max(max((bitcast<f32>(v589.x) - v538), ((v538 - bitcast<f32>(v590.x)) + 0f)), 0f));
															let v593 = (v532 * max(max((bitcast<f32>(v589.y) - v539), ((v539 - bitcast<f32>(v590.y)) + 0f)), 0f));
															let v594 = (v534 * max(max((bitcast<f32>(v589.z) - v540), ((v540 - bitcast<f32>(v590.z)) + 0f)), 0f));
															let v595 = (((v592 * v592) + (v593 * v593)) + (v594 * v594));
															let v596 = pool_[v588 + 2u];
															let v597 = pool_[v588 + 3u];
															let v598 = (v597.w | (v596.w << 3u));
															let v599 = (v531 * max(max((bitcast<f32>(v596.x) - v538), ((v538 - bitcast<f32>(v597.x)) + 0f)), 0f));
															let v600 = (v532 * max(max((bitcast<f32>(v596.y) - v539), ((v539 - bitcast<f32>(v597.y)) + 0f)), 0f));
															let v601 = (v534 * max(max((bitcast<f32>(v596.z) - v540), ((v540 - bitcast<f32>(v597.z)) + 0f)), 0f));
															let v602 = (((v599 * v599) + (v600 * v600)) + (v601 * v601));
															let v603 = (v595 <= v602);
															let v604 = select(v595, v602, v603);
															let v605 = select(v598, v591, v603);
															let v606 = select(v602, v595, v603);
															var v607 = f32();
															var v608 = true;
															if (!(v604 < v562)) {
																v607 = min(v604, v586);
																v608 = false;
															}
															var v609 = v607;
															var v610 = v585;
															if v608 {
																stack[v585 * 2u] = select(v591, v598, v603);
																stack[v585 * 2u + 1u] = bitcast<u32>(v604);
																v609 = v586;
																v610 = (v585 + 1u);
															}
															let v611 = (v606 < v562);
															let v612 = (v605 & 7u);
															if (!(v611 & (v612 == 0u))) {
																v579 = v609;
																v580 = v610;
																v581 = v611;
																v582 = v612;
																v583 = v605;
																v584 = v606;
																break;
															}
															else {
																v576 = v610;
																v577 = v609;
																v578 = v605;
																continue;
															}
														}
														v570 = v584;
														v571 = v583;
														v572 = v579;
														v573 = v580;
														v574 = v581;
														v575 = v582;
													}
													var v613 = f32();
													var v614 = true;
													if (!v574) {
														v613 = min(v570, v572);
														v614 = false;
													}
													var v615 = v561;
													var v616 = v562;
													var v617 = v563;
													var v618 = v613;
													if v614 {
														var v619 = v563;
														var v620 = v562;
														var v621 = v561;
														if (v575 != 0u) {
															let v622 = (v571 >> 3u);
															let v623 = colliders_[v464];
															var v624 = 0u;
															var v625 = v562;
															var v626 = v561;
															var v627 = bool();
															var v628 = f32();
															loop {
																let v629 = v624;
																let v630 = v625;
																let v631 = v626;
																let v632 = ((v629 + v622) * 3u);
																let v633 = v623.z + v632;
																let v634 = pool_[v633];
																let v635 = bitcast<f32>(v634.x);
																let v636 = bitcast<f32>(v634.y);
																let v637 = bitcast<f32>(v634.z);
																let v638 = pool_[v633 + 1u];
																let v639 = bitcast<f32>(v638.x);
																let v640 = bitcast<f32>(v638.y);
																let v641 = bitcast<f32>(v638.z);
																let v642 = pool_[v633 + 2u];
																let v643 = bitcast<f32>(v642.x);
																let v644 = bitcast<f32>(v642.y);
																let v645 = bitcast<f32>(v642.z);
																var v646 = v635;
																var v647 = v636;
																var v648 = v637;
																var v649 = v639;
																var v650 = v640;
																var v651 = v641;
																var v652 = v643;
																var v653 = v644;
																var v654 = v645;
																if v549 {
																	let v655 = colliders_[v464 + 2u];
																	let v656 = v655.x + v632;
																	let v657 = pool_[v656];
																	let v658 = pool_[v656 + 1u];
																	let v659 = pool_[v656 + 2u];
																	v646 = (v635 - (v537 * bitcast<f32>(v657.x)));
																	v647 = (v636 - (v537 * bitcast<f32>(v657.y)));
																	v648 = (v637 - (v537 * bitcast<f32>(v657.z)));
																	v649 = (v639 - (v537 * bitcast<f32>(v658.x)));
																	v650 = (v640 - (v537 * bitcast<f32>(v658.y)));
																	v651 = (v641 - (v537 * bitcast<f32>(v658.z)));
																	v652 = (v643 - (v537 * bitcast<f32>(v659.x)));
																	v653 = (v644 - (v537 * bitcast<f32>(v659.y)));
																	v654 = (v645 - (v537 * bitcast<f32>(v659.z)));
																}
																let v660 = (v646 - v538);
																let v661 = (v647 - v539);
																let v662 = (v648 - v540);
																let v663 = (v649 - v538);
																let v664 = (v650 - v539);
																let v665 = (v651 - v540);
																let v666 = (v652 - v538);
																let v667 = (v653 - v539);
																let v668 = (v654 - v540);
																let v669 = (v531 * max(max(min(min(v660, v663), v666), (0f - max(max(v660, v663), v666))), 0f));
																let v670 = (v532 * max(max(min(min(v661, v664), v667), (0f - max(max(v661, v664), v667))), 0f));
																let v671 = (v534 * max(max(min(min(v662, v665), v668), (0f - max(max(v662, v665), v668))), 0f));
																var v672 = v631;
																var v673 = v630;
																if (!((((v669 * v669) + (v670 * v670)) + (v671 * v671)) >= v630)) {
																	let v674 = (((v519 * v660) + (v522 * v661)) + (v526 * v662));
																	let v675 = (((v520 * v660) + (v524 * v661)) + (v527 * v662));
																	let v676 = (((v521 * v660) + (v525 * v661)) + (v529 * v662));
																	let v677 = (((v519 * v663) + (v522 * v664)) + (v526 * v665));
																	let v678 = (((v520 * v663) + (v524 * v664)) + (v527 * v665));
																	let v679 = (((v521 * v663) + (v525 * v664)) + (v529 * v665));
																	let v680 = (((v519 * v666) + (v522 * v667)) + (v526 * v668));
																	let v681 = (((v520 * v666) + (v524 * v667)) + (v527 * v668));
																	let v682 = (((v521 * v666) + (v525 * v667)) + (v529 * v668));
																	let v683 = (v677 - v674);
																	let v684 = (v678 - v675);
																	let v685 = (v679 - v676);
																	let v686 = (v680 - v677);
																	let v687 = (v681 - v678);
																	let v688 = (v682 - v679);
																	let v689 = (v674 - v680);
																	let v690 = (v675 - v681);
																	let v691 = (v676 - v682);
																	let v692 = ((v684 * v688) - (v685 * v687));
																	let v693 = ((v685 * v686) - (v683 * v688));
																	let v694 = ((v683 * v687) - (v684 * v686));
																	let v695 = inverseSqrt((((v694 * v694) + ((v692 * v692) + (v693 * v693))) + 1e-30f));
																	let v696 = (v692 * v695);
																	let v697 = (v693 * v695);
																	let v698 = (v694 * v695);
																	let v699 = ((v676 * v698) + ((v674 * v696) + (v675 * v697)));
																	let v700 = (-v699);
																	var v701 = v630;
																	var v702 = v631;
																	if (!((v699 * v699) >= v630)) {
																		let v703 = ((((((v674 * v684) - (v675 * v683)) * v698) + ((((v675 * v685) - (v676 * v684)) * v696) + (((v676 * v683) - (v674 * v685)) * v697))) > 0f) & (((((v677 * v687) - (v678 * v686)) * v698) + ((((v678 * v688) - (v679 * v687)) * v696) + (((v679 * v686) - (v677 * v688)) * v697))) > 0f));
																		var v704 = f32();
																		var v705 = f32();
																		var v706 = f32();
																		var v707 = false;
																		var v708 = true;
																		if (!((((((v680 * v690) - (v681 * v689)) * v698) + ((((v681 * v691) - (v682 * v690)) * v696) + (((v682 * v689) - (v680 * v691)) * v697))) > 0f) & v703)) {
																			let v709 = min(max(((-((v676 * v685) + ((v674 * v683) + (v675 * v684)))) / (((v685 * v685) + ((v683 * v683) + (v684 * v684))) + 1e-36f)), 0f), 1f);
																			let v710 = (v674 + (v683 * v709));
																			let v711 = (v675 + (v684 * v709));
																			let v712 = (v676 + (v685 * v709));
																			let v713 = min(max(((-((v679 * v688) + ((v677 * v686) + (v678 * v687)))) / (((v688 * v688) + ((v686 * v686) + (v687 * v687))) + 1e-36f)), 0f), 1f);
																			let v714 = (v677 + (v686 * v713));
																			let v715 = (v678 + (v687 * v713));
																			let v716 = (v679 + (v688 * v713));
																			let v717 = (((v712 * v712) + ((v710 * v710) + (v711 * v711))) < ((v716 * v716) + ((v714 * v714) + (v715 * v715))));
																			let v718 = select(v714, v710, v717);
																			let v719 = select(v715, v711, v717);
																			let v720 = select(v716, v712, v717);
																			let v721 = min(max(((-((v682 * v691) + ((v680 * v689) + (v681 * v690)))) / (((v691 * v691) + ((v689 * v689) + (v690 * v690))) + 1e-36f)), 0f), 1f);
																			let v722 = (v680 + (v689 * v721));
																			let v723 = (v681 + (v690 * v721));
																			let v724 = (v682 + (v691 * v721));
																			let v725 = (((v720 * v720) + ((v718 * v718) + (v719 * v719))) < ((v724 * v724) + ((v722 * v722) + (v723 * v723))));
																			let v726 = select(v722, v718, v725);
																			let v727 = select(v723, v719, v725);
																			let v728 = select(v724, v720, v725);
																			v704 = (-v728);
																			v705 = (-v727);
																			v706 = (-v726);
																			v707 = (((v728 * v728) + ((v726 * v726) + (v727 * v727))) < v630);
																			v708 = false;
																		}
																		var v729 = v704;
																		var v730 = v705;
																		var v731 = v706;
																		var v732 = v707;
																		if v708 {
																			v729 = (v698 * v700);
																			v730 = (v697 * v700);
																			v731 = (v696 * v700);
																			v732 = true;
																		}
																		var v733 = v630;
																		var v734 = v631;
																		if v732 {
																			v733 = (((v731 * v731) + (v730 * v730)) + (v729 * v729));
																			v734 = true;
																		}
																		v701 = v733;
																		v702 = v734;
																	}
																	v672 = v702;
																	v673 = v701;
																}
																let v735 = (v629 + 1u);
																if (v735 == v575) {
																	v627 = v672;
																	v628 = v673;
																	break;
																}
																else {
																	v624 = v735;
																	v625 = v673;
																	v626 = v672;
																	continue;
																}
															}
															v619 = true;
															v620 = v628;
															v621 = v627;
														}
														v615 = v621;
														v616 = v620;
														v617 = v619;
														v618 = v572;
													}
													var v736 = u32();
													var v737 = u32();
													var v738 = f32();
													var v739 = true;
													if (v573 != 0u) {
														let v740 = (v573 + 4294967295u);
														let v741 = stack[v740 * 2u];
														let v742 = stack[v740 * 2u + 1u];
														v736 = v740;
														v737 = v741;
														v738 = bitcast<f32>(v742);
														v739 = false;
													}
													if v739 {
														v557 = v615;
														v558 = v616;
														v559 = v617;
														v560 = v618;
														break;
													}
													else {
														v550 = v615;
														v551 = v616;
														v552 = v617;
														v553 = v738;
														v554 = v737;
														v555 = v618;
														v556 = v736;
														continue;
													}
												}
												v517 = select(select(max(sqrt(v560), v398), v398, v559), sqrt(v558), v557);
											}
											v465 = (v517 < v398);
										}
										let v743 = (v462 + 1u);
										if (v743 == v426) {
											v461 = v465;
											break;
										}
										else {
											v459 = v743;
											v460 = v465;
											continue;
										}
									}
									v457 = v461;
								}
								var v744 = u32();
								var v745 = u32();
								var v746 = f32();
								var v747 = true;
								if (v424 != 0u) {
									let v748 = (v424 + 4294967295u);
									let v749 = stack[v748 * 2u + 64u];
									let v750 = stack[v748 * 2u + 65u];
									v744 = v748;
									v745 = v749;
									v746 = bitcast<f32>(v750);
									v747 = false;
								}
								if v747 {
									v416 = v457;
									break;
								}
								else {
									v412 = v457;
									v413 = v746;
									v414 = v745;
									v415 = v744;
									continue;
								}
							}
							v404 = v416;
						}
						v399 = v404;
					}
					v397 = v399;
				}
				var v751 = v296;
				if v397 {
					v751 = 0f;
				}
				v396 = v751;
			}
			ring_[v8] = vec4u(bitcast<u32>(v305), bitcast<u32>(v304), bitcast<u32>(v303), bitcast<u32>(v396));
			ring_[v8 + 1u] = vec4u(bitcast<u32>(v302), bitcast<u32>(v301), bitcast<u32>(v300), bitcast<u32>(v63));
			if (v396 > 0f) {
				atomicAdd(&state_[v23 * 4u + 6u], u32(1u));
			}
		}
	}
}
