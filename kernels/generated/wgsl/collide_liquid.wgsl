@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(37) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(38) var<storage, read> motion_before_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> point_: array<vec4u>;
@group(0) @binding(41) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> nearby_: array<vec2u>;
@group(0) @binding(43) var<storage, read_write> contacts_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<u32>;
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
	var local0: array<u32, 8>;
	var local1: array<u32, 3>;
	var local2: array<u32, 3>;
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
		let v7 = signature_[19u].z;
		if (v6 == 0u) {
			state_[v7 + 2u].x = 0u;
		}
		let v8 = state_[v7 + 1u];
		if (v6 < v8.y) {
			let v9 = signature_[18u].z;
			let v10 = (signature_[9u].x == 0u);
			let v11 = (!v10);
			let v12 = (signature_[9u].z == 0u);
			let v13 = select(v12, true, v10);
			let v14 = (!v13);
			let v15 = signature_[20u].z;
			let v16 = signature_[10u].x;
			let v17 = signature_[21u].x;
			let v18 = (signature_[21u].y != 0u);
			let v19 = signature_[21u].z;
			let v20 = signature_[18u].x;
			let v21 = signature_[20u].x;
			let v22 = signature_[13u].x;
			let v23 = bitcast<f32>(signature_[0u].z);
			let v24 = signature_[14u].x;
			let v25 = (bitcast<f32>(signature_[16u].x) * 0.25f);
			let v26 = signature_[19u].x;
			let v27 = signature_[15u].x;
			let v28 = bitcast<f32>(signature_[1u].x);
			let v29 = (v23 * 2f);
			let v30 = (v23 * 0.98f);
			let v31 = bitcast<f32>(signature_[1u].y);
			let v32 = (v23 * 0.1f);
			let v33 = (signature_[8u].z != 0u);
			let v34 = bitcast<f32>(signature_[6u].z);
			let v35 = bitcast<f32>(signature_[6u].w);
			let v36 = bitcast<f32>(signature_[7u].x);
			let v37 = (((v34 * v34) + (v35 * v35)) + (v36 * v36));
			let v38 = (!((abs(v31) * v37) < 1e-20f));
			let v39 = sqrt(v37);
			let v40 = (v39 * (-v31));
			let v41 = (1f / v39);
			let v42 = (v34 * v41);
			let v43 = (v35 * v41);
			let v44 = (v36 * v41);
			let v45 = (abs(v40) < 0.03f);
			let v46 = bitcast<f32>(signature_[2u].w);
			let v47 = bitcast<f32>(signature_[3u].x);
			let v48 = bitcast<f32>(signature_[3u].y);
			let v49 = ((v48 * v43) - (v47 * v44));
			let v50 = ((v46 * v44) - (v48 * v42));
			let v51 = ((v47 * v42) - (v46 * v43));
			let v52 = ((v43 * v51) - (v44 * v50));
			let v53 = ((v44 * v49) - (v42 * v51));
			let v54 = ((v42 * v50) - (v43 * v49));
			let v55 = bitcast<f32>(signature_[3u].z);
			let v56 = bitcast<f32>(signature_[3u].w);
			let v57 = bitcast<f32>(signature_[4u].x);
			let v58 = ((v43 * v57) - (v44 * v56));
			let v59 = ((v55 * v44) - (v42 * v57));
			let v60 = ((v42 * v56) - (v55 * v43));
			let v61 = ((v43 * v60) - (v44 * v59));
			let v62 = ((v44 * v58) - (v42 * v60));
			let v63 = ((v42 * v59) - (v43 * v58));
			let v64 = bitcast<f32>(signature_[4u].y);
			let v65 = bitcast<f32>(signature_[4u].z);
			let v66 = bitcast<f32>(signature_[4u].w);
			let v67 = ((v43 * v66) - (v44 * v65));
			let v68 = ((v44 * v64) - (v42 * v66));
			let v69 = ((v42 * v65) - (v43 * v64));
			let v70 = ((v43 * v69) - (v44 * v68));
			let v71 = ((v44 * v67) - (v42 * v69));
			let v72 = ((v42 * v68) - (v43 * v67));
			let v73 = bitcast<f32>(signature_[5u].x);
			let v74 = bitcast<f32>(signature_[5u].y);
			let v75 = bitcast<f32>(signature_[5u].z);
			let v76 = bitcast<f32>(signature_[5u].w);
			let v77 = bitcast<f32>(signature_[6u].x);
			let v78 = bitcast<f32>(signature_[6u].y);
			let v79 = (v73 - (v31 * v76));
			let v80 = (v74 - (v31 * v77));
			let v81 = (v75 - (v31 * v78));
			let v82 = bitcast<f32>(signature_[7u].y);
			let v83 = bitcast<f32>(signature_[7u].z);
			let v84 = bitcast<f32>(signature_[7u].w);
			let v85 = (v23 * 0.25f);
			let v86 = (signature_[13u].z != 0u);
			let v87 = bitcast<f32>(signature_[10u].z);
			let v88 = bitcast<f32>(signature_[10u].w);
			let v89 = bitcast<f32>(signature_[11u].x);
			let v90 = bitcast<f32>(signature_[11u].y);
			let v91 = bitcast<f32>(signature_[11u].z);
			let v92 = bitcast<f32>(signature_[11u].w);
			let v93 = signature_[12u].x;
			let v94 = (!(v10 & v12));
			let v95 = (v28 > 0f);
			let v96 = (v30 * 1.1f);
			let v97 = (v28 + v31);
			let v98 = (!((abs(v97) * v37) < 1e-20f));
			let v99 = (v39 * (-v97));
			let v100 = (abs(v99) < 0.03f);
			let v101 = (v73 - (v97 * v76));
			let v102 = (v74 - (v97 * v77));
			let v103 = (v75 - (v97 * v78));
			let v104 = (v82 - v96);
			let v105 = (v83 - v96);
			let v106 = (v84 - v96);
			let v107 = (-v104);
			let v108 = (-v105);
			let v109 = (-v106);
			let v110 = select(sin(v99), (v99 * (1f - ((v99 * v99) / 6f))), v100);
			let v111 = select((1f - cos(v99)), (v99 * (v110 * 0.5f)), v100);
			let v112 = ((v46 + (v49 * v110)) + (v52 * v111));
			let v113 = ((v47 + (v50 * v110)) + (v53 * v111));
			let v114 = ((v48 + (v51 * v110)) + (v54 * v111));
			let v115 = ((v55 + (v58 * v110)) + (v61 * v111));
			let v116 = ((v56 + (v59 * v110)) + (v62 * v111));
			let v117 = ((v57 + (v60 * v110)) + (v63 * v111));
			let v118 = ((v64 + (v110 * v67)) + (v111 * v70));
			let v119 = ((v65 + (v110 * v68)) + (v111 * v71));
			let v120 = ((v66 + (v110 * v69)) + (v111 * v72));
			let v121 = (1f / v28);
			let v122 = (signature_[22u].x != 0u);
			let v123 = (0.5f / v23);
			let v124 = (signature_[2u].z == 0u);
			let v125 = (signature_[14u].z == 0u);
			let v126 = bitcast<f32>(signature_[1u].z);
			let v127 = (v23 * 0.16f);
			let v128 = (v23 * 1.5f);
			let v129 = (0.23f / v23);
			let v130 = (v23 * 0.3f);
			let v131 = (v23 * 0.5f);
			let v132 = (v28 * 16f);
			let v133 = select(sin(v40), (v40 * (1f - ((v40 * v40) / 6f))), v45);
			let v134 = select((1f - cos(v40)), (v40 * (v133 * 0.5f)), v45);
			let v135 = ((v46 + (v49 * v133)) + (v52 * v134));
			let v136 = ((v47 + (v50 * v133)) + (v53 * v134));
			let v137 = ((v48 + (v51 * v133)) + (v54 * v134));
			let v138 = ((v55 + (v58 * v133)) + (v61 * v134));
			let v139 = ((v56 + (v59 * v133)) + (v62 * v134));
			let v140 = ((v57 + (v60 * v133)) + (v63 * v134));
			let v141 = ((v64 + (v133 * v67)) + (v134 * v70));
			let v142 = ((v65 + (v133 * v68)) + (v134 * v71));
			let v143 = ((v66 + (v133 * v69)) + (v134 * v72));
			var v144 = v6;
			loop {
				let v145 = v144;
				let v146 = v9 * 4u + v145;
				let v147 = near_colliders_[v146];
				var v148 = v13;
				if v14 {
					let v149 = v15 + v147;
					let v150 = motion_[v149];
					let v151 = v16 + ((v150.w >> 24u) & 15u) * 6u;
					v148 = (materials_[v151 + 4u].x == 0u);
				}
				if v148 {
					var v152 = 0f;
					var v153 = 0u;
					var v154 = 0u;
					var v155 = 0u;
					if v18 {
						let v156 = v19 + v147 * 2u;
						let v157 = v17 * 2u + v147;
						let v158 = nearby_[v157];
						let v159 = vec2u(v158.x, v158.y);
						v152 = bitcast<f32>(vec2u(v159.y >> 0u, 0u).x);
						v153 = (v159.x & 15u);
						v154 = v20;
						v155 = v156;
					}
					let v160 = v21 + v147;
					let v161 = point_[v160];
					let v162 = bitcast<f32>(v161.x);
					let v163 = bitcast<f32>(v161.y);
					let v164 = bitcast<f32>(v161.z);
					let v165 = v15 + v147;
					let v166 = motion_[v165];
					let v167 = bitcast<f32>(v166.x);
					let v168 = bitcast<f32>(v166.y);
					let v169 = bitcast<f32>(v166.z);
					let v170 = v16 + ((v166.w >> 24u) & 15u) * 6u;
					let v171 = bitcast<f32>(materials_[v170 + 1u].x);
					let v172 = (v153 != 0u);
					var v173 = v167;
					var v174 = v168;
					var v175 = v169;
					if v172 {
						var v176 = 0u;
						var v177 = v169;
						var v178 = v168;
						var v179 = v167;
						var v180 = f32();
						var v181 = f32();
						var v182 = f32();
						loop {
							let v183 = v176;
							let v184 = v177;
							let v185 = v178;
							let v186 = v179;
							let v187 = v155 + (v183 * v154) * 2u;
							let v188 = contacts_[v187 + 1u];
							let v189 = v22 + (v188.w & 4095u) * 27u;
							let v190 = colliders_[v189 + 24u];
							var v191 = 0f;
							var v192 = 0f;
							var v193 = 0f;
							if (v190.w != 4294967295u) {
								let v194 = contacts_[v187];
								let v195 = min(max(((1.25f - ((bitcast<f32>(v194.w) * 0.5f) / v23)) * 1.3333334f), 0f), 1f);
								let v196 = v24 * 2u + v190.w * 77u;
								let v197 = bodies_[v196 + 71u];
								let v198 = bodies_[v196 + 72u];
								v191 = (bitcast<f32>(v197.y) * v195);
								v192 = (bitcast<f32>(v198.x) * v195);
								v193 = (bitcast<f32>(v198.y) * v195);
							}
							let v199 = (v186 + v191);
							let v200 = (v185 + v192);
							let v201 = (v184 + v193);
							let v202 = (v183 + 1u);
							if (v202 == v153) {
								v180 = v199;
								v181 = v200;
								v182 = v201;
								break;
							}
							else {
								v176 = v202;
								v177 = v201;
								v178 = v200;
								v179 = v199;
								continue;
							}
						}
						v173 = v180;
						v174 = v181;
						v175 = v182;
					}
					var v203 = v175;
					var v204 = v174;
					var v205 = v173;
					if v172 {
						let v206 = contacts_[v155 + 1u];
						let v207 = (v206.w & 4095u);
						let v208 = v22 + v207 * 27u;
						let v209 = colliders_[v208 + 22u];
						let v210 = colliders_[v208 + 23u];
						let v211 = bitcast<f32>(v210.y);
						let v212 = bitcast<f32>(v210.z);
						let v213 = bitcast<f32>(v210.w);
						let v214 = colliders_[v208 + 21u];
						let v215 = (v162 - bitcast<f32>(v214.w));
						let v216 = (v163 - bitcast<f32>(v209.x));
						let v217 = (v164 - bitcast<f32>(v209.y));
						let v218 = (bitcast<f32>(v209.z) + ((v212 * v217) - (v213 * v216)));
						let v219 = (bitcast<f32>(v209.w) + ((v213 * v215) - (v211 * v217)));
						let v220 = (bitcast<f32>(v210.x) + ((v211 * v216) - (v212 * v215)));
						let v221 = colliders_[v208 + 2u];
						var v222 = 0f;
						var v223 = 0f;
						var v224 = 0f;
						if (!(bitcast<f32>(v221.z) == 0f)) {
							let v225 = colliders_[v208 + 19u];
							let v226 = bitcast<f32>(v225.z);
							let v227 = bitcast<f32>(v225.w);
							let v228 = colliders_[v208 + 20u];
							let v229 = bitcast<f32>(v228.x);
							let v230 = (((v215 * v226) + (v216 * v227)) + (v217 * v229));
							let v231 = bitcast<f32>(v228.y);
							let v232 = bitcast<f32>(v228.z);
							let v233 = bitcast<f32>(v228.w);
							let v234 = (((v215 * v231) + (v216 * v232)) + (v217 * v233));
							let v235 = colliders_[v208 + 21u];
							let v236 = bitcast<f32>(v235.x);
							let v237 = bitcast<f32>(v235.y);
							let v238 = bitcast<f32>(v235.z);
							let v239 = (((v215 * v236) + (v216 * v237)) + (v217 * v238));
							let v240 = colliders_[v208 + 2u];
							let v241 = bitcast<f32>(v240.w);
							let v242 = colliders_[v208];
							let v243 = ((v206.w >> 12u) * 3u);
							let v244 = v242.z + v243;
							let v245 = pool_[v244 * 4u];
							let v246 = bitcast<f32>(v245);
							let v247 = pool_[v244 * 4u + 1u];
							let v248 = bitcast<f32>(v247);
							let v249 = pool_[v244 * 4u + 2u];
							let v250 = bitcast<f32>(v249);
							let v251 = pool_[v244 * 4u + 4u];
							let v252 = bitcast<f32>(v251);
							let v253 = pool_[v244 * 4u + 5u];
							let v254 = bitcast<f32>(v253);
							let v255 = pool_[v244 * 4u + 6u];
							let v256 = bitcast<f32>(v255);
							let v257 = pool_[v244 * 4u + 8u];
							let v258 = bitcast<f32>(v257);
							let v259 = pool_[v244 * 4u + 9u];
							let v260 = bitcast<f32>(v259);
							let v261 = pool_[v244 * 4u + 10u];
							let v262 = bitcast<f32>(v261);
							var v263 = v246;
							var v264 = v248;
							var v265 = v250;
							var v266 = v252;
							var v267 = v254;
							var v268 = v256;
							var v269 = v258;
							var v270 = v260;
							var v271 = v262;
							if (!(v241 == 0f)) {
								let v272 = colliders_[v208 + 2u];
								let v273 = v272.x + v243;
								let v274 = pool_[v273 * 4u];
								let v275 = pool_[v273 * 4u + 1u];
								let v276 = pool_[v273 * 4u + 2u];
								let v277 = pool_[v273 * 4u + 4u];
								let v278 = pool_[v273 * 4u + 5u];
								let v279 = pool_[v273 * 4u + 6u];
								let v280 = pool_[v273 * 4u + 8u];
								let v281 = pool_[v273 * 4u + 9u];
								let v282 = pool_[v273 * 4u + 10u];
								v263 = (v246 - (v241 * bitcast<f32>(v274)));
								v264 = (v248 - (v241 * bitcast<f32>(v275)));
								v265 = (v250 - (v241 * bitcast<f32>(v276)));
								v266 = (v252 - (v241 * bitcast<f32>(v277)));
								v267 = (v254 - (v241 * bitcast<f32>(v278)));
								v268 = (v256 - (v241 * bitcast<f32>(v279)));
								v269 = (v258 - (v241 * bitcast<f32>(v280)));
								v270 = (v260 - (v241 * bitcast<f32>(v281)));
								v271 = (v262 - (v241 * bitcast<f32>(v282)));
							}
							let v283 = colliders_[v208 + 7u];
							let v284 = colliders_[v208 + 8u];
							let v285 = colliders_[v208 + 9u];
							let v286 = (((v230 * bitcast<f32>(v283.y)) + (v234 * bitcast<f32>(v284.x))) + (v239 * bitcast<f32>(v284.w)));
							let v287 = (((v230 * bitcast<f32>(v283.z)) + (v234 * bitcast<f32>(v284.y))) + (v239 * bitcast<f32>(v285.x)));
							let v288 = (((v230 * bitcast<f32>(v283.w)) + (v234 * bitcast<f32>(v284.z))) + (v239 * bitcast<f32>(v285.y)));
							let v289 = (v266 - v263);
							let v290 = (v267 - v264);
							let v291 = (v268 - v265);
							let v292 = (v269 - v263);
							let v293 = (v270 - v264);
							let v294 = (v271 - v265);
							let v295 = ((v290 * v294) - (v291 * v293));
							let v296 = ((v291 * v292) - (v289 * v294));
							let v297 = ((v289 * v293) - (v290 * v292));
							let v298 = (v263 - v286);
							let v299 = (v264 - v287);
							let v300 = (v265 - v288);
							let v301 = (v266 - v286);
							let v302 = (v267 - v287);
							let v303 = (v268 - v288);
							let v304 = (v269 - v286);
							let v305 = (v270 - v287);
							let v306 = (v271 - v288);
							let v307 = max(((v297 * ((v301 * v305) - (v304 * v302))) + ((v295 * ((v302 * v306) - (v305 * v303))) + (v296 * ((v304 * v303) - (v301 * v306))))), 1e-30f);
							let v308 = max(((v297 * ((v304 * v299) - (v298 * v305))) + ((v295 * ((v305 * v300) - (v299 * v306))) + (v296 * ((v298 * v306) - (v304 * v300))))), 1e-30f);
							let v309 = max(((v297 * ((v298 * v302) - (v301 * v299))) + ((v295 * ((v299 * v303) - (v302 * v300))) + (v296 * ((v301 * v300) - (v298 * v303))))), 1e-30f);
							let v310 = (1f / (v309 + (v307 + v308)));
							let v311 = (v307 * v310);
							let v312 = (v308 * v310);
							let v313 = (v309 * v310);
							let v314 = colliders_[v208 + 2u];
							let v315 = v314.x + v243;
							let v316 = pool_[v315 * 4u];
							let v317 = pool_[v315 * 4u + 1u];
							let v318 = pool_[v315 * 4u + 2u];
							let v319 = pool_[v315 * 4u + 4u];
							let v320 = pool_[v315 * 4u + 5u];
							let v321 = pool_[v315 * 4u + 6u];
							let v322 = pool_[v315 * 4u + 8u];
							let v323 = pool_[v315 * 4u + 9u];
							let v324 = pool_[v315 * 4u + 10u];
							let v325 = ((bitcast<f32>(v322) * v313) + ((bitcast<f32>(v316) * v311) + (bitcast<f32>(v319) * v312)));
							let v326 = ((bitcast<f32>(v323) * v313) + ((bitcast<f32>(v317) * v311) + (bitcast<f32>(v320) * v312)));
							let v327 = ((bitcast<f32>(v324) * v313) + ((bitcast<f32>(v318) * v311) + (bitcast<f32>(v321) * v312)));
							let v328 = colliders_[v208 + 5u];
							let v329 = colliders_[v208 + 6u];
							let v330 = (((bitcast<f32>(v328.x) * v325) + (bitcast<f32>(v328.w) * v326)) + (v327 * bitcast<f32>(v329.z)));
							let v331 = (((bitcast<f32>(v328.y) * v325) + (bitcast<f32>(v329.x) * v326)) + (v327 * bitcast<f32>(v329.w)));
							let v332 = (((bitcast<f32>(v328.z) * v325) + (bitcast<f32>(v329.y) * v326)) + (v327 * bitcast<f32>(v283.x)));
							v222 = (((v229 * v330) + (v233 * v331)) + (v238 * v332));
							v223 = (((v227 * v330) + (v232 * v331)) + (v237 * v332));
							v224 = (((v226 * v330) + (v231 * v331)) + (v236 * v332));
						}
						let v333 = (v218 + v224);
						let v334 = (v219 + v223);
						let v335 = (v220 + v222);
						let v336 = (v173 - v333);
						let v337 = (v174 - v334);
						let v338 = (v175 - v335);
						let v339 = v26 + v147;
						let v340 = motion_before_[v339];
						let v341 = (bitcast<f32>(v340.x) - v333);
						let v342 = (bitcast<f32>(v340.y) - v334);
						let v343 = (bitcast<f32>(v340.z) - v335);
						let v344 = max(v25, sqrt((((v341 * v341) + (v342 * v342)) + (v343 * v343))));
						let v345 = (((v336 * v336) + (v337 * v337)) + (v338 * v338));
						var v346 = v336;
						var v347 = v337;
						var v348 = v338;
						if (v345 > (v344 * v344)) {
							let v349 = (v344 * inverseSqrt(v345));
							v346 = (v336 * v349);
							v347 = (v337 * v349);
							v348 = (v338 * v349);
						}
						let v350 = (v346 - v336);
						let v351 = (v347 - v337);
						let v352 = (v348 - v338);
						let v353 = (v173 + v350);
						let v354 = (v174 + v351);
						let v355 = (v175 + v352);
						let v356 = (v171 * v350);
						let v357 = (v171 * v351);
						let v358 = (v171 * v352);
						let v359 = colliders_[v208 + 24u];
						let v360 = bitcast<f32>(v359.z);
						if (!(v360 == 0f)) {
							if (!((((v356 * v356) + (v357 * v357)) + (v358 * v358)) == 0f)) {
								let v361 = (1f / v360);
								let v362 = (v361 * ((v217 * v357) - (v216 * v358)));
								let v363 = (v361 * ((v215 * v358) - (v217 * v356)));
								let v364 = (v361 * ((v216 * v356) - (v215 * v357)));
								let v365 = v27 * 2u + v207 * 31u;
								let v366 = wide_from_float(min(max((v356 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v367 = u32(atomicAdd(&impulse_sums_[v365 * 2u], u32(v366.x)));
								let v368 = (u32((v367 > (v366.x ^ 4294967295u))) + vec2u(v366.y >> 0u, 0u).x);
								if (v368 != 0u) {
									atomicAdd(&impulse_sums_[v365 * 2u + 1u], u32(v368));
								}
								let v369 = wide_from_float(min(max((v357 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v370 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 2u], u32(v369.x)));
								let v371 = (u32((v370 > (v369.x ^ 4294967295u))) + vec2u(v369.y >> 0u, 0u).x);
								if (v371 != 0u) {
									atomicAdd(&impulse_sums_[v365 * 2u + 3u], u32(v371));
								}
								let v372 = wide_from_float(min(max((v358 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v373 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 4u], u32(v372.x)));
								let v374 = (u32((v373 > (v372.x ^ 4294967295u))) + vec2u(v372.y >> 0u, 0u).x);
								if (v374 != 0u) {
									atomicAdd(&impulse_sums_[v365 * 2u + 5u], u32(v374));
								}
								let v375 = wide_from_float(min(max((v362 * 16777216f), (-1e+15f)), 1e+15f));
								let v376 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 6u], u32(v375.x)));
								let v377 = (u32((v376 > (v375.x ^ 4294967295u))) + vec2u(v375.y >> 0u, 0u).x);
								if (v377 != 0u) {
									atomicAdd(&impulse_sums_[v365 * 2u + 7u], u32(v377));
								}
								let v378 = wide_from_float(min(max((v363 * 16777216f), (-1e+15f)), 1e+15f));
								let v379 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 8u], u32(v378.x)));
								let v380 = (u32((v379 > (v378.x ^ 4294967295u))) + vec2u(v378.y >> 0u, 0u).x);
								if (v380 != 0u) {
									atomicAdd(&impulse_sums_[v365 * 2u + 9u], u32(v380));
								}
								let v381 = wide_from_float(min(max((v364 * 16777216f), (-1e+15f)), 1e+15f));
								let v382 = u32(atomicAdd(&impulse_sums_[v365 * 2u + 10u], u32(v381.x)));
								let v383 = (u32((v382 > (v381.x ^ 4294967295u))) + vec2u(v381.y >> 0u, 0u).x);
								if (v383 != 0u) {
									atomicAdd(&impulse_sums_[v365 * 2u + 11u], u32(v383));
								}
							}
						}
						v203 = v355;
						v204 = v354;
						v205 = v353;
					}
					let v384 = (v166.w > 3221225471u);
					let v385 = (!v384);
					var v386 = v205;
					var v387 = v204;
					var v388 = v203;
					if v384 {
						let v389 = v26 + v147;
						let v390 = motion_before_[v389];
						v386 = bitcast<f32>(v390.x);
						v387 = bitcast<f32>(v390.y);
						v388 = bitcast<f32>(v390.z);
					}
					let v391 = (v162 + (v28 * v386));
					let v392 = (v163 + (v28 * v387));
					let v393 = (v164 + (v28 * v388));
					let v394 = min(v153, 2u);
					var v395 = v388;
					var v396 = v387;
					var v397 = v386;
					var v398 = v393;
					var v399 = v392;
					var v400 = v391;
					if v172 {
						var v401 = 0u;
						var v402 = v388;
						var v403 = v387;
						var v404 = v386;
						var v405 = v393;
						var v406 = v392;
						var v407 = v391;
						var v408 = f32();
						var v409 = f32();
						var v410 = f32();
						var v411 = f32();
						var v412 = f32();
						var v413 = f32();
						loop {
							let v414 = v401;
							let v415 = v402;
							let v416 = v403;
							let v417 = v404;
							let v418 = v405;
							let v419 = v406;
							let v420 = v407;
							var v421 = 0u;
							var v422 = v415;
							var v423 = v416;
							var v424 = v417;
							var v425 = v418;
							var v426 = v419;
							var v427 = v420;
							var v428 = f32();
							var v429 = f32();
							var v430 = f32();
							var v431 = f32();
							var v432 = f32();
							var v433 = f32();
							loop {
								let v434 = v421;
								let v435 = v422;
								let v436 = v423;
								let v437 = v424;
								let v438 = v425;
								let v439 = v426;
								let v440 = v427;
								let v441 = v155 + (v434 * v154) * 2u;
								let v442 = contacts_[v441];
								let v443 = bitcast<f32>(v442.x);
								let v444 = bitcast<f32>(v442.y);
								let v445 = bitcast<f32>(v442.z);
								let v446 = bitcast<f32>(v442.w);
								let v447 = contacts_[v441 + 1u];
								var v448 = v440;
								var v449 = v439;
								var v450 = v438;
								var v451 = v437;
								var v452 = v436;
								var v453 = v435;
								if (!(v446 > v29)) {
									let v454 = contacts_[v441 + 1u];
									let v455 = bitcast<f32>(v454.z);
									let v456 = bitcast<f32>(v454.y);
									let v457 = bitcast<f32>(v454.x);
									let v458 = (((v455 * v455) + ((v456 * v456) + (v457 * v457))) > 0f);
									var v459 = false;
									var v460 = (!v458);
									if v458 {
										let v461 = contacts_[v155];
										v459 = true;
										v460 = (!(v446 > bitcast<f32>(v461.w)));
									}
									var v462 = false;
									var v463 = v459;
									if v460 {
										v462 = (!(v446 < 0f));
										v463 = false;
									}
									var v464 = v462;
									if v463 {
										let v465 = contacts_[v155];
										v464 = (!((v446 < 0f) | ((((v443 * bitcast<f32>(v465.x)) + (v444 * bitcast<f32>(v465.y))) + (v445 * bitcast<f32>(v465.z))) > 0.48f)));
									}
									var v466 = v435;
									var v467 = v436;
									var v468 = v437;
									var v469 = v438;
									var v470 = v439;
									var v471 = v440;
									if v464 {
										let v472 = (v447.w & 4095u);
										let v473 = v22 + v472 * 27u;
										let v474 = colliders_[v473 + 16u];
										let v475 = colliders_[v473 + 17u];
										let v476 = (((v443 * bitcast<f32>(v474.z)) + (v444 * bitcast<f32>(v474.w))) + (v445 * bitcast<f32>(v475.x)));
										let v477 = (((v443 * bitcast<f32>(v475.y)) + (v444 * bitcast<f32>(v475.z))) + (v445 * bitcast<f32>(v475.w)));
										let v478 = colliders_[v473 + 18u];
										let v479 = (((v443 * bitcast<f32>(v478.x)) + (v444 * bitcast<f32>(v478.y))) + (v445 * bitcast<f32>(v478.z)));
										let v480 = colliders_[v473 + 19u];
										let v481 = bitcast<f32>(v480.z);
										let v482 = bitcast<f32>(v480.w);
										let v483 = colliders_[v473 + 20u];
										let v484 = bitcast<f32>(v483.x);
										let v485 = bitcast<f32>(v483.y);
										let v486 = bitcast<f32>(v483.z);
										let v487 = bitcast<f32>(v483.w);
										let v488 = colliders_[v473 + 21u];
										let v489 = bitcast<f32>(v488.x);
										let v490 = bitcast<f32>(v488.y);
										let v491 = bitcast<f32>(v488.z);
										let v492 = (((v476 * v481) + (v477 * v485)) + (v479 * v489));
										let v493 = (((v476 * v482) + (v477 * v486)) + (v479 * v490));
										let v494 = (((v476 * v484) + (v477 * v487)) + (v479 * v491));
										let v495 = colliders_[v473 + 2u];
										let v496 = (!(bitcast<f32>(v495.z) == 0f));
										var v497 = 0f;
										var v498 = 0f;
										var v499 = 0f;
										if v496 {
											let v500 = colliders_[v473 + 21u];
											let v501 = colliders_[v473 + 22u];
											let v502 = (v440 - bitcast<f32>(v500.w));
											let v503 = (v439 - bitcast<f32>(v501.x));
											let v504 = (v438 - bitcast<f32>(v501.y));
											let v505 = (((v481 * v502) + (v482 * v503)) + (v484 * v504));
											let v506 = (((v485 * v502) + (v486 * v503)) + (v487 * v504));
											let v507 = (((v489 * v502) + (v490 * v503)) + (v491 * v504));
											let v508 = colliders_[v473 + 2u];
											let v509 = bitcast<f32>(v508.w);
											let v510 = colliders_[v473];
											let v511 = ((v447.w >> 12u) * 3u);
											let v512 = v510.z + v511;
											let v513 = pool_[v512 * 4u];
											let v514 = bitcast<f32>(v513);
											let v515 = pool_[v512 * 4u + 1u];
											let v516 = bitcast<f32>(v515);
											let v517 = pool_[v512 * 4u + 2u];
											let v518 = bitcast<f32>(v517);
											let v519 = pool_[v512 * 4u + 4u];
											let v520 = bitcast<f32>(v519);
											let v521 = pool_[v512 * 4u + 5u];
											let v522 = bitcast<f32>(v521);
											let v523 = pool_[v512 * 4u + 6u];
											let v524 = bitcast<f32>(v523);
											let v525 = pool_[v512 * 4u + 8u];
											let v526 = bitcast<f32>(v525);
											let v527 = pool_[v512 * 4u + 9u];
											let v528 = bitcast<f32>(v527);
											let v529 = pool_[v512 * 4u + 10u];
											let v530 = bitcast<f32>(v529);
											var v531 = v514;
											var v532 = v516;
											var v533 = v518;
											var v534 = v520;
											var v535 = v522;
											var v536 = v524;
											var v537 = v526;
											var v538 = v528;
											var v539 = v530;
											if (!(v509 == 0f)) {
												let v540 = colliders_[v473 + 2u];
												let v541 = v540.x + v511;
												let v542 = pool_[v541 * 4u];
												let v543 = pool_[v541 * 4u + 1u];
												let v544 = pool_[v541 * 4u + 2u];
												let v545 = pool_[v541 * 4u + 4u];
												let v546 = pool_[v541 * 4u + 5u];
												let v547 = pool_[v541 * 4u + 6u];
												let v548 = pool_[v541 * 4u + 8u];
												let v549 = pool_[v541 * 4u + 9u];
												let v550 = pool_[v541 * 4u + 10u];
												v531 = (v514 - (v509 * bitcast<f32>(v542)));
												v532 = (v516 - (v509 * bitcast<f32>(v543)));
												v533 = (v518 - (v509 * bitcast<f32>(v544)));
												v534 = (v520 - (v509 * bitcast<f32>(v545)));
												v535 = (v522 - (v509 * bitcast<f32>(v546)));
												v536 = (v524 - (v509 * bitcast<f32>(v547)));
												v537 = (v526 - (v509 * bitcast<f32>(v548)));
												v538 = (v528 - (v509 * bitcast<f32>(v549)));
												v539 = (v530 - (v509 * bitcast<f32>(v550)));
											}
											let v551 = colliders_[v473 + 7u];
											let v552 = colliders_[v473 + 8u];
											let v553 = colliders_[v473 + 9u];
											let v554 = (((v505 * bitcast<f32>(v551.y)) + (v506 * bitcast<f32>(v552.x))) + (v507 * bitcast<f32>(v552.w)));
											let v555 = (((v505 * bitcast<f32>(v551.z)) + (v506 * bitcast<f32>(v552.y))) + (v507 * bitcast<f32>(v553.x)));
											let v556 = (((v505 * bitcast<f32>(v551.w)) + (v506 * bitcast<f32>(v552.z))) + (v507 * bitcast<f32>(v553.y)));
											let v557 = (v534 - v531);
											let v558 = (v535 - v532);
											let v559 = (v536 - v533);
											let v560 = (v537 - v531);
											let v561 = (v538 - v532);
											let v562 = (v539 - v533);
											let v563 = ((v558 * v562) - (v559 * v561));
											let v564 = ((v559 * v560) - (v557 * v562));
											let v565 = ((v557 * v561) - (v558 * v560));
											let v566 = (v531 - v554);
											let v567 = (v532 - v555);
											let v568 = (v533 - v556);
											let v569 = (v534 - v554);
											let v570 = (v535 - v555);
											let v571 = (v536 - v556);
											let v572 = (v537 - v554);
											let v573 = (v538 - v555);
											let v574 = (v539 - v556);
											let v575 = max(((v565 * ((v569 * v573) - (v572 * v570))) + ((v563 * ((v570 * v574) - (v573 * v571))) + (v564 * ((v572 * v571) - (v569 * v574))))), 1e-30f);
											let v576 = max(((v565 * ((v572 * v567) - (v566 * v573))) + ((v563 * ((v573 * v568) - (v567 * v574))) + (v564 * ((v566 * v574) - (v572 * v568))))), 1e-30f);
											let v577 = max(((v565 * ((v566 * v570) - (v569 * v567))) + ((v563 * ((v567 * v571) - (v570 * v568))) + (v564 * ((v569 * v568) - (v566 * v571))))), 1e-30f);
											let v578 = (1f / (v577 + (v575 + v576)));
											let v579 = (v575 * v578);
											let v580 = (v576 * v578);
											let v581 = (v577 * v578);
											let v582 = colliders_[v473 + 2u];
											let v583 = v582.x + v511;
											let v584 = pool_[v583 * 4u];
											let v585 = pool_[v583 * 4u + 1u];
											let v586 = pool_[v583 * 4u + 2u];
											let v587 = pool_[v583 * 4u + 4u];
											let v588 = pool_[v583 * 4u + 5u];
											let v589 = pool_[v583 * 4u + 6u];
											let v590 = pool_[v583 * 4u + 8u];
											let v591 = pool_[v583 * 4u + 9u];
											let v592 = pool_[v583 * 4u + 10u];
											let v593 = ((bitcast<f32>(v590) * v581) + ((bitcast<f32>(v584) * v579) + (bitcast<f32>(v587) * v580)));
											let v594 = ((bitcast<f32>(v591) * v581) + ((bitcast<f32>(v585) * v579) + (bitcast<f32>(v588) * v580)));
											let v595 = ((bitcast<f32>(v592) * v581) + ((bitcast<f32>(v586) * v579) + (bitcast<f32>(v589) * v580)));
											let v596 = colliders_[v473 + 5u];
											let v597 = colliders_[v473 + 6u];
											let v598 = (((bitcast<f32>(v596.x) * v593) + (bitcast<f32>(v596.w) * v594)) + (v595 * bitcast<f32>(v597.z)));
											let v599 = (((bitcast<f32>(v596.y) * v593) + (bitcast<f32>(v597.x) * v594)) + (v595 * bitcast<f32>(v597.w)));
											let v600 = (((bitcast<f32>(v596.z) * v593) + (bitcast<f32>(v597.y) * v594)) + (v595 * bitcast<f32>(v551.x)));
											v497 = (((v484 * v598) + (v487 * v599)) + (v491 * v600));
											v498 = (((v482 * v598) + (v486 * v599)) + (v490 * v600));
											v499 = (((v481 * v598) + (v485 * v599)) + (v489 * v600));
										}
										let v601 = colliders_[v473 + 18u];
										let v602 = bitcast<f32>(v601.w);
										let v603 = colliders_[v473 + 19u];
										let v604 = bitcast<f32>(v603.x);
										let v605 = bitcast<f32>(v603.y);
										let v606 = (((v494 * ((v438 - v164) - (v28 * v497))) + ((v492 * ((v440 - v162) - (v28 * v499))) + (v493 * ((v439 - v163) - (v28 * v498))))) + ((((v492 - v443) * (v162 - v602)) + ((v493 - v444) * (v163 - v604))) + ((v494 - v445) * (v164 - v605))));
										let v607 = colliders_[v473 + 21u];
										let v608 = bitcast<f32>(v607.w);
										let v609 = colliders_[v473 + 22u];
										let v610 = bitcast<f32>(v609.x);
										let v611 = bitcast<f32>(v609.y);
										let v612 = ((v30 - v446) - (v606 - (((v492 * (v608 - v602)) + (v493 * (v610 - v604))) + (v494 * (v611 - v605)))));
										var v613 = v435;
										var v614 = v436;
										var v615 = v437;
										var v616 = v438;
										var v617 = v439;
										var v618 = v440;
										if (!(v612 <= 0f)) {
											let v619 = (v440 + (v492 * v612));
											let v620 = (v439 + (v493 * v612));
											let v621 = (v438 + (v494 * v612));
											let v622 = colliders_[v473 + 22u];
											let v623 = colliders_[v473 + 23u];
											let v624 = bitcast<f32>(v623.y);
											let v625 = bitcast<f32>(v623.z);
											let v626 = bitcast<f32>(v623.w);
											let v627 = (v619 - v608);
											let v628 = (v620 - v610);
											let v629 = (v621 - v611);
											let v630 = (bitcast<f32>(v622.z) + ((v629 * v625) - (v628 * v626)));
											let v631 = (bitcast<f32>(v622.w) + ((v627 * v626) - (v629 * v624)));
											let v632 = (bitcast<f32>(v623.x) + ((v628 * v624) - (v627 * v625)));
											var v633 = 0f;
											var v634 = 0f;
											var v635 = 0f;
											if v496 {
												let v636 = ((v484 * v629) + ((v481 * v627) + (v482 * v628)));
												let v637 = ((v487 * v629) + ((v485 * v627) + (v486 * v628)));
												let v638 = ((v491 * v629) + ((v489 * v627) + (v490 * v628)));
												let v639 = colliders_[v473 + 2u];
												let v640 = bitcast<f32>(v639.w);
												let v641 = colliders_[v473];
												let v642 = ((v447.w >> 12u) * 3u);
												let v643 = v641.z + v642;
												let v644 = pool_[v643 * 4u];
												let v645 = bitcast<f32>(v644);
												let v646 = pool_[v643 * 4u + 1u];
												let v647 = bitcast<f32>(v646);
												let v648 = pool_[v643 * 4u + 2u];
												let v649 = bitcast<f32>(v648);
												let v650 = pool_[v643 * 4u + 4u];
												let v651 = bitcast<f32>(v650);
												let v652 = pool_[v643 * 4u + 5u];
												let v653 = bitcast<f32>(v652);
												let v654 = pool_[v643 * 4u + 6u];
												let v655 = bitcast<f32>(v654);
												let v656 = pool_[v643 * 4u + 8u];
												let v657 = bitcast<f32>(v656);
												let v658 = pool_[v643 * 4u + 9u];
												let v659 = bitcast<f32>(v658);
												let v660 = pool_[v643 * 4u + 10u];
												let v661 = bitcast<f32>(v660);
												var v662 = v645;
												var v663 = v647;
												var v664 = v649;
												var v665 = v651;
												var v666 = v653;
												var v667 = v655;
												var v668 = v657;
												var v669 = v659;
												var v670 = v661;
												if (!(v640 == 0f)) {
													let v671 = colliders_[v473 + 2u];
													let v672 = v671.x + v642;
													let v673 = pool_[v672 * 4u];
													let v674 = pool_[v672 * 4u + 1u];
													let v675 = pool_[v672 * 4u + 2u];
													let v676 = pool_[v672 * 4u + 4u];
													let v677 = pool_[v672 * 4u + 5u];
													let v678 = pool_[v672 * 4u + 6u];
													let v679 = pool_[v672 * 4u + 8u];
													let v680 = pool_[v672 * 4u + 9u];
													let v681 = pool_[v672 * 4u + 10u];
													v662 = (v645 - (v640 * bitcast<f32>(v673)));
													v663 = (v647 - (v640 * bitcast<f32>(v674)));
													v664 = (v649 - (v640 * bitcast<f32>(v675)));
													v665 = (v651 - (v640 * bitcast<f32>(v676)));
													v666 = (v653 - (v640 * bitcast<f32>(v677)));
													v667 = (v655 - (v640 * bitcast<f32>(v678)));
													v668 = (v657 - (v640 * bitcast<f32>(v679)));
													v669 = (v659 - (v640 * bitcast<f32>(v680)));
													v670 = (v661 - (v640 * bitcast<f32>(v681)));
												}
												let v682 = colliders_[v473 + 7u];
												let v683 = colliders_[v473 + 8u];
												let v684 = colliders_[v473 + 9u];
												let v685 = (((v636 * bitcast<f32>(v682.y)) + (v637 * bitcast<f32>(v683.x))) + (v638 * bitcast<f32>(v683.w)));
												let v686 = (((v636 * bitcast<f32>(v682.z)) + (v637 * bitcast<f32>(v683.y))) + (v638 * bitcast<f32>(v684.x)));
												let v687 = (((v636 * bitcast<f32>(v682.w)) + (v637 * bitcast<f32>(v683.z))) + (v638 * bitcast<f32>(v684.y)));
												let v688 = (v665 - v662);
												let v689 = (v666 - v663);
												let v690 = (v667 - v664);
												let v691 = (v668 - v662);
												let v692 = (v669 - v663);
												let v693 = (v670 - v664);
												let v694 = ((v689 * v693) - (v690 * v692));
												let v695 = ((v690 * v691) - (v688 * v693));
												let v696 = ((v688 * v692) - (v689 * v691));
												let v697 = (v662 - v685);
												let v698 = (v663 - v686);
												let v699 = (v664 - v687);
												let v700 = (v665 - v685);
												let v701 = (v666 - v686);
												let v702 = (v667 - v687);
												let v703 = (v668 - v685);
												let v704 = (v669 - v686);
												let v705 = (v670 - v687);
												let v706 = max(((v696 * ((v700 * v704) - (v703 * v701))) + ((v694 * ((v701 * v705) - (v704 * v702))) + (v695 * ((v703 * v702) - (v700 * v705))))), 1e-30f);
												let v707 = max(((v696 * ((v703 * v698) - (v697 * v704))) + ((v694 * ((v704 * v699) - (v698 * v705))) + (v695 * ((v697 * v705) - (v703 * v699))))), 1e-30f);
												let v708 = max(((v696 * ((v697 * v701) - (v700 * v698))) + ((v694 * ((v698 * v702) - (v701 * v699))) + (v695 * ((v700 * v699) - (v697 * v702))))), 1e-30f);
												let v709 = (1f / (v708 + (v706 + v707)));
												let v710 = (v706 * v709);
												let v711 = (v707 * v709);
												let v712 = (v708 * v709);
												let v713 = colliders_[v473 + 2u];
												let v714 = v713.x + v642;
												let v715 = pool_[v714 * 4u];
												let v716 = pool_[v714 * 4u + 1u];
												let v717 = pool_[v714 * 4u + 2u];
												let v718 = pool_[v714 * 4u + 4u];
												let v719 = pool_[v714 * 4u + 5u];
												let v720 = pool_[v714 * 4u + 6u];
												let v721 = pool_[v714 * 4u + 8u];
												let v722 = pool_[v714 * 4u + 9u];
												let v723 = pool_[v714 * 4u + 10u];
												let v724 = ((bitcast<f32>(v721) * v712) + ((bitcast<f32>(v715) * v710) + (bitcast<f32>(v718) * v711)));
												let v725 = ((bitcast<f32>(v722) * v712) + ((bitcast<f32>(v716) * v710) + (bitcast<f32>(v719) * v711)));
												let v726 = ((bitcast<f32>(v723) * v712) + ((bitcast<f32>(v717) * v710) + (bitcast<f32>(v720) * v711)));
												let v727 = colliders_[v473 + 5u];
												let v728 = colliders_[v473 + 6u];
												let v729 = (((bitcast<f32>(v727.x) * v724) + (bitcast<f32>(v727.w) * v725)) + (v726 * bitcast<f32>(v728.z)));
												let v730 = (((bitcast<f32>(v727.y) * v724) + (bitcast<f32>(v728.x) * v725)) + (v726 * bitcast<f32>(v728.w)));
												let v731 = (((bitcast<f32>(v727.z) * v724) + (bitcast<f32>(v728.y) * v725)) + (v726 * bitcast<f32>(v682.x)));
												v633 = (((v484 * v729) + (v487 * v730)) + (v491 * v731));
												v634 = (((v482 * v729) + (v486 * v730)) + (v490 * v731));
												v635 = (((v481 * v729) + (v485 * v730)) + (v489 * v731));
											}
											let v732 = (v437 - (v630 + v635));
											let v733 = (v436 - (v631 + v634));
											let v734 = (v435 - (v632 + v633));
											let v735 = (((v492 * v732) + (v493 * v733)) + (v494 * v734));
											var v736 = 0f;
											var v737 = 0f;
											var v738 = 0f;
											var v739 = v435;
											var v740 = v436;
											var v741 = v437;
											if (!(v735 >= 0f)) {
												let v742 = colliders_[v473 + 24u];
												let v743 = ((max(bitcast<f32>(v742.y), 0f) + 1f) * (-v735));
												let v744 = (v732 - (v492 * v735));
												let v745 = (v733 - (v493 * v735));
												let v746 = (v734 - (v494 * v735));
												let v747 = (max(bitcast<f32>(v742.x), 0f) * v743);
												let v748 = ((v746 * v746) + ((v744 * v744) + (v745 * v745)));
												var v749 = v744;
												var v750 = v745;
												var v751 = v746;
												if (v748 > (v747 * v747)) {
													let v752 = (v747 * inverseSqrt(v748));
													v749 = (v744 * v752);
													v750 = (v745 * v752);
													v751 = (v746 * v752);
												}
												let v753 = ((v492 * v743) - v749);
												let v754 = ((v493 * v743) - v750);
												let v755 = ((v494 * v743) - v751);
												let v756 = (v437 + v753);
												let v757 = (v436 + v754);
												let v758 = (v435 + v755);
												let v759 = (((v753 * v753) + (v754 * v754)) + (v755 * v755));
												if (!(v759 == 0f)) {
													let v760 = (v171 * v753);
													let v761 = (v171 * v754);
													let v762 = (v171 * v755);
													let v763 = colliders_[v473 + 24u];
													let v764 = bitcast<f32>(v763.z);
													if (!(v764 == 0f)) {
														if (!((((v760 * v760) + (v761 * v761)) + (v762 * v762)) == 0f)) {
															let v765 = (1f / v764);
															let v766 = (((v629 * v761) - (v628 * v762)) * v765);
															let v767 = (((v627 * v762) - (v629 * v760)) * v765);
															let v768 = (((v628 * v760) - (v627 * v761)) * v765);
															let v769 = v27 * 2u + v472 * 31u;
															let v770 = wide_from_float(min(max((v760 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v771 = u32(atomicAdd(&impulse_sums_[v769 * 2u], u32(v770.x)));
															let v772 = (u32((v771 > (v770.x ^ 4294967295u))) + vec2u(v770.y >> 0u, 0u).x);
															if (v772 != 0u) {
																atomicAdd(&impulse_sums_[v769 * 2u + 1u], u32(v772));
															}
															let v773 = wide_from_float(min(max((v761 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v774 = u32(atomicAdd(&impulse_sums_[v769 * 2u + 2u], u32(v773.x)));
															let v775 = (u32((v774 > (v773.x ^ 4294967295u))) + vec2u(v773.y >> 0u, 0u).x);
															if (v775 != 0u) {
																atomicAdd(&impulse_sums_[v769 * 2u + 3u], u32(v775));
															}
															let v776 = wide_from_float(min(max((v762 * (-16777216f)), (-1e+15f)), 1e+15f));
															let v777 = u32(atomicAdd(&impulse_sums_[v769 * 2u + 4u], u32(v776.x)));
															let v778 = (u32((v777 > (v776.x ^ 4294967295u))) + vec2u(v776.y >> 0u, 0u).x);
															if (v778 != 0u) {
																atomicAdd(&impulse_sums_[v769 * 2u + 5u], u32(v778));
															}
															let v779 = wide_from_float(min(max((v766 * 16777216f), (-1e+15f)), 1e+15f));
															let v780 = u32(atomicAdd(&impulse_sums_[v769 * 2u + 6u], u32(v779.x)));
															let v781 = (u32((v780 > (v779.x ^ 4294967295u))) + vec2u(v779.y >> 0u, 0u).x);
															if (v781 != 0u) {
																atomicAdd(&impulse_sums_[v769 * 2u + 7u], u32(v781));
															}
															let v782 = wide_from_float(min(max((v767 * 16777216f), (-1e+15f)), 1e+15f));
															let v783 = u32(atomicAdd(&impulse_sums_[v769 * 2u + 8u], u32(v782.x)));
															let v784 = (u32((v783 > (v782.x ^ 4294967295u))) + vec2u(v782.y >> 0u, 0u).x);
															if (v784 != 0u) {
																atomicAdd(&impulse_sums_[v769 * 2u + 9u], u32(v784));
															}
															let v785 = wide_from_float(min(max((v768 * 16777216f), (-1e+15f)), 1e+15f));
															let v786 = u32(atomicAdd(&impulse_sums_[v769 * 2u + 10u], u32(v785.x)));
															let v787 = (u32((v786 > (v785.x ^ 4294967295u))) + vec2u(v785.y >> 0u, 0u).x);
															if (v787 != 0u) {
																atomicAdd(&impulse_sums_[v769 * 2u + 11u], u32(v787));
															}
														}
													}
													let v788 = inverseSqrt((v759 + 1e-30f));
													let v789 = colliders_[v473 + 24u];
													if (v789.w != 4294967295u) {
														let v790 = (v755 * v788);
														let v791 = (v754 * v788);
														let v792 = (v753 * v788);
														let v793 = v24 * 2u + v789.w * 77u;
														let v794 = bodies_[v793 + 4u];
														let v795 = bodies_[v793 + 5u];
														let v796 = (v619 - bitcast<f32>(v794.y));
														let v797 = (v620 - bitcast<f32>(v795.x));
														let v798 = (v621 - bitcast<f32>(v795.y));
														let v799 = ((v790 * v797) - (v791 * v798));
														let v800 = ((v792 * v798) - (v790 * v796));
														let v801 = ((v791 * v796) - (v792 * v797));
														let v802 = bodies_[v793 + 66u];
														let v803 = bodies_[v793 + 67u];
														let v804 = bodies_[v793 + 68u];
														let v805 = bodies_[v793 + 69u];
														let v806 = bodies_[v793 + 70u];
														let v807 = ((v799 * (((bitcast<f32>(v802.y) * v799) + (v800 * bitcast<f32>(v804.x))) + (v801 * bitcast<f32>(v805.y)))) + (v800 * (((bitcast<f32>(v803.x) * v799) + (v800 * bitcast<f32>(v804.y))) + (v801 * bitcast<f32>(v806.x)))));
														let v808 = v27 * 2u + v472 * 31u;
														let v809 = ((v171 * (bitcast<f32>(v802.x) + (v807 + (v801 * (((v799 * bitcast<f32>(v803.y)) + (v800 * bitcast<f32>(v805.x))) + (v801 * bitcast<f32>(v806.y))))))) * 16777216f);
														let v810 = wide_from_float(min(max(v809, (-1e+15f)), 1e+15f));
														let v811 = u32(atomicAdd(&impulse_sums_[v808 * 2u + 12u], u32(v810.x)));
														let v812 = (u32((v811 > (v810.x ^ 4294967295u))) + vec2u(v810.y >> 0u, 0u).x);
														if (v812 != 0u) {
															atomicAdd(&impulse_sums_[v808 * 2u + 13u], u32(v812));
														}
													}
												}
												v736 = v751;
												v737 = v750;
												v738 = v749;
												v739 = v758;
												v740 = v757;
												v741 = v756;
											}
											v613 = v739;
											v614 = v740;
											v615 = v741;
											v616 = (v621 - (v28 * v736));
											v617 = (v620 - (v28 * v737));
											v618 = (v619 - (v28 * v738));
										}
										v466 = v613;
										v467 = v614;
										v468 = v615;
										v469 = v616;
										v470 = v617;
										v471 = v618;
									}
									v448 = v471;
									v449 = v470;
									v450 = v469;
									v451 = v468;
									v452 = v467;
									v453 = v466;
								}
								let v813 = (v434 + 1u);
								if (v813 == v153) {
									v428 = v448;
									v429 = v449;
									v430 = v450;
									v431 = v451;
									v432 = v452;
									v433 = v453;
									break;
								}
								else {
									v421 = v813;
									v422 = v453;
									v423 = v452;
									v424 = v451;
									v425 = v450;
									v426 = v449;
									v427 = v448;
									continue;
								}
							}
							let v814 = (v414 + 1u);
							if (v814 == v394) {
								v408 = v428;
								v409 = v429;
								v410 = v430;
								v411 = v431;
								v412 = v432;
								v413 = v433;
								break;
							}
							else {
								v401 = v814;
								v402 = v433;
								v403 = v432;
								v404 = v431;
								v405 = v430;
								v406 = v429;
								v407 = v428;
								continue;
							}
						}
						v395 = v413;
						v396 = v412;
						v397 = v411;
						v398 = v410;
						v399 = v409;
						v400 = v408;
					}
					let v815 = select(v30, v32, v384);
					var v816 = v395;
					var v817 = v396;
					var v818 = v397;
					var v819 = v398;
					var v820 = v399;
					var v821 = v400;
					if v33 {
						var v822 = v48;
						var v823 = v47;
						var v824 = v46;
						var v825 = v55;
						var v826 = v56;
						var v827 = v57;
						var v828 = v64;
						var v829 = v65;
						var v830 = v66;
						if v38 {
							v822 = v137;
							v823 = v136;
							v824 = v135;
							v825 = v138;
							v826 = v139;
							v827 = v140;
							v828 = v141;
							v829 = v142;
							v830 = v143;
						}
						let v831 = (v400 - v79);
						let v832 = (v399 - v80);
						let v833 = (v398 - v81);
						let v834 = ((v833 * v822) + ((v832 * v823) + (v831 * v824)));
						let v835 = (((v831 * v825) + (v832 * v826)) + (v833 * v827));
						let v836 = (((v831 * v828) + (v832 * v829)) + (v833 * v830));
						let v837 = max((v82 - v815), 0f);
						let v838 = max((v83 - v815), 0f);
						let v839 = max((v84 - v815), 0f);
						var v840 = v395;
						var v841 = v396;
						var v842 = v397;
						var v843 = v398;
						var v844 = v399;
						var v845 = v400;
						if (((!(abs(v834) <= v837)) | (!(abs(v835) <= v838))) | (!(abs(v836) <= v839))) {
							let v846 = min(max(v834, (-v837)), v837);
							let v847 = min(max(v835, (-v838)), v838);
							let v848 = min(max(v836, (-v839)), v839);
							let v849 = (((v824 * v846) + (v825 * v847)) + (v828 * v848));
							let v850 = (((v823 * v846) + (v826 * v847)) + (v829 * v848));
							let v851 = (((v822 * v846) + (v827 * v847)) + (v830 * v848));
							let v852 = (v76 + ((v35 * v851) - (v36 * v850)));
							let v853 = (v77 + ((v36 * v849) - (v34 * v851)));
							let v854 = (v78 + ((v34 * v850) - (v35 * v849)));
							let v855 = (v397 - v852);
							let v856 = (v396 - v853);
							let v857 = (v395 - v854);
							let v858 = (select((-0f), 1f, (v846 == v834)) * ((v822 * v857) + ((v824 * v855) + (v823 * v856))));
							let v859 = (select((-0f), 1f, (v847 == v835)) * ((v827 * v857) + ((v825 * v855) + (v826 * v856))));
							let v860 = (select((-0f), 1f, (v848 == v836)) * ((v830 * v857) + ((v828 * v855) + (v829 * v856))));
							v840 = (v854 + ((v830 * v860) + ((v822 * v858) + (v827 * v859))));
							v841 = (v853 + ((v829 * v860) + ((v823 * v858) + (v826 * v859))));
							v842 = (v852 + ((v828 * v860) + ((v824 * v858) + (v825 * v859))));
							v843 = (v81 + v851);
							v844 = (v80 + v850);
							v845 = (v79 + v849);
						}
						v816 = v840;
						v817 = v841;
						v818 = v842;
						v819 = v843;
						v820 = v844;
						v821 = v845;
					}
					let v861 = (v821 - v162);
					let v862 = (v820 - v163);
					let v863 = (v819 - v164);
					var v864 = v816;
					var v865 = v817;
					var v866 = v818;
					var v867 = v819;
					var v868 = v820;
					var v869 = v821;
					if (sqrt((((v861 * v861) + (v862 * v862)) + (v863 * v863))) > (v152 - v85)) {
						let v870 = (v23 * select(0.25f, 0.1f, v384));
						let v871 = (v870 * v870);
						let v872 = (v870 * 2f);
						let v873 = (v870 * 0.99f);
						var v874 = 0u;
						var v875 = v816;
						var v876 = v817;
						var v877 = v818;
						var v878 = v819;
						var v879 = v820;
						var v880 = v821;
						var v881 = 4294967295u;
						var v882 = u32();
						var v883 = f32();
						var v884 = f32();
						var v885 = f32();
						var v886 = f32();
						var v887 = f32();
						var v888 = f32();
						var v889 = u32();
						loop {
							let v890 = v874;
							let v891 = v875;
							let v892 = v876;
							let v893 = v877;
							let v894 = v878;
							let v895 = v879;
							let v896 = v880;
							let v897 = v881;
							let v898 = min(v162, v896);
							let v899 = min(v163, v895);
							let v900 = min(v164, v894);
							let v901 = max(v162, v896);
							let v902 = max(v163, v895);
							let v903 = max(v164, v894);
							var v904 = 4294967295u;
							var v905 = 0f;
							var v906 = 0f;
							var v907 = 0f;
							var v908 = v896;
							var v909 = v895;
							var v910 = v894;
							var v911 = 3145725u;
							if v86 {
								let v912 = max(max((v87 - v901), ((v898 - v90) + 0f)), 0f);
								let v913 = max(max((v88 - v902), ((v899 - v91) + 0f)), 0f);
								let v914 = max(max((v89 - v903), ((v900 - v92) + 0f)), 0f);
								var v915 = 3145725u;
								var v916 = v894;
								var v917 = v895;
								var v918 = v896;
								var v919 = 0f;
								var v920 = 0f;
								var v921 = 0f;
								var v922 = 4294967295u;
								if (!(((v914 * v914) + ((v913 * v913) + (v912 * v912))) >= v871)) {
									let v923 = collider_bvh_[v93];
									let v924 = collider_bvh_[v93 + 1u];
									let v925 = max(max((bitcast<f32>(v923.x) - v901), ((v898 - bitcast<f32>(v924.x)) + 0f)), 0f);
									let v926 = max(max((bitcast<f32>(v923.y) - v902), ((v899 - bitcast<f32>(v924.y)) + 0f)), 0f);
									let v927 = max(max((bitcast<f32>(v923.z) - v903), ((v900 - bitcast<f32>(v924.z)) + 0f)), 0f);
									let v928 = (v897 != 4294967295u);
									let v929 = v22 + v897 * 27u;
									let v930 = (v890 != 3u);
									var v931 = 4294967295u;
									var v932 = 1f;
									var v933 = 0f;
									var v934 = 0f;
									var v935 = 0f;
									var v936 = v896;
									var v937 = v895;
									var v938 = v894;
									var v939 = 0u;
									var v940 = (((v925 * v925) + (v926 * v926)) + (v927 * v927));
									var v941 = (v924.w | (v923.w << 3u));
									var v942 = 0u;
									var v943 = u32();
									var v944 = f32();
									var v945 = f32();
									var v946 = f32();
									var v947 = f32();
									var v948 = f32();
									var v949 = f32();
									var v950 = u32();
									loop {
										let v951 = v931;
										let v952 = v932;
										let v953 = v933;
										let v954 = v934;
										let v955 = v935;
										let v956 = v936;
										let v957 = v937;
										let v958 = v938;
										let v959 = v939;
										let v960 = v940;
										let v961 = v941;
										let v962 = v942;
										let v963 = (v960 < v871);
										let v964 = (v961 & 7u);
										var v965 = v961;
										var v966 = v962;
										var v967 = v963;
										var v968 = v964;
										if (v963 & (v964 == 0u)) {
											var v969 = v962;
											var v970 = v961;
											var v971 = u32();
											var v972 = bool();
											var v973 = u32();
											var v974 = u32();
											loop {
												let v975 = v969;
												let v976 = v970;
												let v977 = v93 + (v976 >> 3u) * 2u;
												let v978 = collider_bvh_[v977];
												let v979 = collider_bvh_[v977 + 1u];
												let v980 = (v979.w | (v978.w << 3u));
												let v981 = max(max((bitcast<f32>(v978.x) - v901), ((v898 - bitcast<f32>(v979.x)) + 0f)), 0f);
												let v982 = max(max((bitcast<f32>(v978.y) - v902), ((v899 - bitcast<f32>(v979.y)) + 0f)), 0f);
												let v983 = max(max((bitcast<f32>(v978.z) - v903), ((v900 - bitcast<f32>(v979.z)) + 0f)), 0f);
												let v984 = (((v981 * v981) + (v982 * v982)) + (v983 * v983));
												let v985 = collider_bvh_[v977 + 2u];
												let v986 = collider_bvh_[v977 + 3u];
												let v987 = (v986.w | (v985.w << 3u));
												let v988 = max(max((bitcast<f32>(v985.x) - v901), ((v898 - bitcast<f32>(v986.x)) + 0f)), 0f);
												let v989 = max(max((bitcast<f32>(v985.y) - v902), ((v899 - bitcast<f32>(v986.y)) + 0f)), 0f);
												let v990 = max(max((bitcast<f32>(v985.z) - v903), ((v900 - bitcast<f32>(v986.z)) + 0f)), 0f);
												let v991 = (((v988 * v988) + (v989 * v989)) + (v990 * v990));
												let v992 = (v984 <= v991);
												let v993 = select(v984, v991, v992);
												let v994 = select(v987, v980, v992);
												let v995 = select(v991, v984, v992);
												var v996 = v975;
												if (v993 < v871) {
													stack[v975 * 2u + 64u] = select(v980, v987, v992);
													stack[v975 * 2u + 65u] = bitcast<u32>(v993);
													v996 = (v975 + 1u);
												}
												let v997 = (v995 < v871);
												let v998 = (v994 & 7u);
												if (!(v997 & (v998 == 0u))) {
													v971 = v996;
													v972 = v997;
													v973 = v998;
													v974 = v994;
													break;
												}
												else {
													v969 = v996;
													v970 = v994;
													continue;
												}
											}
											v965 = v974;
											v966 = v971;
											v967 = v972;
											v968 = v973;
										}
										var v999 = v959;
										var v1000 = v958;
										var v1001 = v957;
										var v1002 = v956;
										var v1003 = v955;
										var v1004 = v954;
										var v1005 = v953;
										var v1006 = v952;
										var v1007 = v951;
										if (v967 & (v968 != 0u)) {
											let v1008 = (v965 >> 3u);
											var v1009 = 0u;
											var v1010 = v959;
											var v1011 = v958;
											var v1012 = v957;
											var v1013 = v956;
											var v1014 = v955;
											var v1015 = v954;
											var v1016 = v953;
											var v1017 = v952;
											var v1018 = v951;
											var v1019 = u32();
											var v1020 = f32();
											var v1021 = f32();
											var v1022 = f32();
											var v1023 = f32();
											var v1024 = f32();
											var v1025 = f32();
											var v1026 = f32();
											var v1027 = u32();
											loop {
												let v1028 = v1009;
												let v1029 = v1010;
												let v1030 = v1011;
												let v1031 = v1012;
												let v1032 = v1013;
												let v1033 = v1014;
												let v1034 = v1015;
												let v1035 = v1016;
												let v1036 = v1017;
												let v1037 = v1018;
												let v1038 = (v1028 + v1008);
												var v1039 = true;
												if v928 {
													var v1040 = false;
													if (v1038 != v897) {
														let v1041 = v22 + v1038 * 27u;
														let v1042 = colliders_[v1041 + 22u];
														let v1043 = bitcast<f32>(v1042.z);
														let v1044 = bitcast<f32>(v1042.w);
														let v1045 = colliders_[v1041 + 23u];
														let v1046 = bitcast<f32>(v1045.x);
														let v1047 = bitcast<f32>(v1045.y);
														let v1048 = bitcast<f32>(v1045.z);
														let v1049 = bitcast<f32>(v1045.w);
														let v1050 = colliders_[v1041 + 2u];
														let v1051 = colliders_[v1041 + 24u];
														let v1052 = ((v1051.w == 4294967295u) & ((bitcast<f32>(v1050.z) + ((((v1043 * v1043) + (v1044 * v1044)) + (v1046 * v1046)) + (((v1047 * v1047) + (v1048 * v1048)) + (v1049 * v1049)))) == 0f));
														var v1053 = 3e+38f;
														if (!v1052) {
															let v1054 = colliders_[v1041 + 26u];
															let v1055 = bitcast<f32>(v1054.y);
															let v1056 = bitcast<f32>(v1054.z);
															let v1057 = bitcast<f32>(v1054.w);
															let v1058 = (((v1055 * v1055) + (v1056 * v1056)) + (v1057 * v1057));
															v1053 = select(1.5e+38f, sqrt(v1058), (v1058 > 0f));
														}
														let v1059 = colliders_[v929 + 22u];
														let v1060 = bitcast<f32>(v1059.z);
														let v1061 = bitcast<f32>(v1059.w);
														let v1062 = colliders_[v929 + 23u];
														let v1063 = bitcast<f32>(v1062.x);
														let v1064 = bitcast<f32>(v1062.y);
														let v1065 = bitcast<f32>(v1062.z);
														let v1066 = bitcast<f32>(v1062.w);
														let v1067 = colliders_[v929 + 2u];
														let v1068 = colliders_[v929 + 24u];
														let v1069 = ((v1068.w == 4294967295u) & ((bitcast<f32>(v1067.z) + ((((v1060 * v1060) + (v1061 * v1061)) + (v1063 * v1063)) + (((v1064 * v1064) + (v1065 * v1065)) + (v1066 * v1066)))) == 0f));
														var v1070 = 3e+38f;
														if (!v1069) {
															let v1071 = colliders_[v929 + 26u];
															let v1072 = bitcast<f32>(v1071.y);
															let v1073 = bitcast<f32>(v1071.z);
															let v1074 = bitcast<f32>(v1071.w);
															let v1075 = (((v1072 * v1072) + (v1073 * v1073)) + (v1074 * v1074));
															v1070 = select(1.5e+38f, sqrt(v1075), (v1075 > 0f));
														}
														v1040 = (!(v1053 < v1070));
													}
													v1039 = v1040;
												}
												var v1076 = v1037;
												var v1077 = v1036;
												var v1078 = v1035;
												var v1079 = v1034;
												var v1080 = v1033;
												var v1081 = v1032;
												var v1082 = v1031;
												var v1083 = v1030;
												var v1084 = v1029;
												if v1039 {
													let v1085 = v22 + v1038 * 27u;
													var v1086 = bool();
													var v1087 = bool();
													var v1088 = false;
													var v1089 = false;
													var v1090 = false;
													var v1091 = true;
													if v94 {
														let v1092 = colliders_[v1085 + 25u];
														var v1093 = false;
														var v1094 = false;
														var v1095 = true;
														if (!(bitcast<f32>(v1092.y) > 0f)) {
															v1093 = true;
															v1094 = v384;
															v1095 = false;
														}
														var v1096 = bool();
														var v1097 = bool();
														var v1098 = false;
														if v1095 {
															let v1099 = select((materials_[v170 + 4u].w == 2u), true, (materials_[v170 + 4u].x != 0u));
															v1096 = v1099;
															v1097 = v1099;
															v1098 = true;
														}
														v1086 = v1096;
														v1087 = v1097;
														v1088 = v1093;
														v1089 = v1094;
														v1090 = v1098;
														v1091 = false;
													}
													var v1100 = v1086;
													var v1101 = v1087;
													var v1102 = v1090;
													if v1091 {
														let v1103 = colliders_[v1085 + 25u];
														let v1104 = (v1103.x != 0u);
														v1100 = v1104;
														v1101 = v1104;
														v1102 = true;
													}
													var v1105 = v1100;
													var v1106 = false;
													var v1107 = v1089;
													if v1102 {
														v1105 = v1101;
														v1106 = true;
														v1107 = (v384 & v1101);
													}
													var v1108 = v1105;
													var v1109 = v1088;
													var v1110 = v1106;
													if v1107 {
														let v1111 = colliders_[v1085 + 18u];
														let v1112 = colliders_[v1085 + 19u];
														let v1113 = (v162 - bitcast<f32>(v1111.w));
														let v1114 = (v163 - bitcast<f32>(v1112.x));
														let v1115 = (v164 - bitcast<f32>(v1112.y));
														let v1116 = colliders_[v1085 + 16u];
														let v1117 = colliders_[v1085 + 17u];
														let v1118 = (((v1113 * bitcast<f32>(v1116.z)) + (v1114 * bitcast<f32>(v1116.w))) + (v1115 * bitcast<f32>(v1117.x)));
														let v1119 = (((v1113 * bitcast<f32>(v1117.y)) + (v1114 * bitcast<f32>(v1117.z))) + (v1115 * bitcast<f32>(v1117.w)));
														let v1120 = (((v1113 * bitcast<f32>(v1111.x)) + (v1114 * bitcast<f32>(v1111.y))) + (v1115 * bitcast<f32>(v1111.z)));
														let v1121 = colliders_[v1085 + 21u];
														let v1122 = bitcast<f32>(v1121.w);
														let v1123 = colliders_[v1085 + 22u];
														let v1124 = bitcast<f32>(v1123.x);
														let v1125 = bitcast<f32>(v1123.y);
														let v1126 = bitcast<f32>(v1112.z);
														let v1127 = bitcast<f32>(v1112.w);
														let v1128 = colliders_[v1085 + 20u];
														let v1129 = bitcast<f32>(v1128.x);
														let v1130 = bitcast<f32>(v1128.y);
														let v1131 = bitcast<f32>(v1128.z);
														let v1132 = bitcast<f32>(v1128.w);
														let v1133 = bitcast<f32>(v1121.x);
														let v1134 = bitcast<f32>(v1121.y);
														let v1135 = bitcast<f32>(v1121.z);
														let v1136 = (v1122 + (((v1118 * v1126) + (v1119 * v1130)) + (v1120 * v1133)));
														let v1137 = (v1124 + (((v1118 * v1127) + (v1119 * v1131)) + (v1120 * v1134)));
														let v1138 = (v1125 + (((v1118 * v1129) + (v1119 * v1132)) + (v1120 * v1135)));
														let v1139 = colliders_[v1085 + 4u];
														var v1140 = bool();
														var v1141 = true;
														if (v1139.x != 5u) {
															let v1142 = (v1136 - v1122);
															let v1143 = (v1137 - v1124);
															let v1144 = (v1138 - v1125);
															let v1145 = (((v1126 * v1142) + (v1127 * v1143)) + (v1129 * v1144));
															let v1146 = (((v1130 * v1142) + (v1131 * v1143)) + (v1132 * v1144));
															let v1147 = (((v1133 * v1142) + (v1134 * v1143)) + (v1135 * v1144));
															let v1148 = colliders_[v1085 + 4u];
															let v1149 = bitcast<f32>(v1148.y);
															let v1150 = bitcast<f32>(v1148.z);
															let v1151 = bitcast<f32>(v1148.w);
															var v1152 = f32();
															var v1153 = false;
															var v1154 = true;
															if (i32(v1139.x) >= i32(2u)) {
																var v1155 = f32();
																var v1156 = false;
																var v1157 = true;
																if (i32(v1139.x) >= i32(3u)) {
																	var v1158 = f32();
																	var v1159 = true;
																	if (v1139.x == 3u) {
																		let v1160 = (v1146 - min(max(v1146, (v1149 - v1150)), (v1150 - v1149)));
																		v1158 = (sqrt(((v1147 * v1147) + ((v1145 * v1145) + (v1160 * v1160)))) - v1149);
																		v1159 = false;
																	}
																	v1155 = v1158;
																	v1156 = v1159;
																	v1157 = false;
																}
																var v1161 = v1155;
																if v1157 {
																	let v1162 = (abs(sqrt(((v1145 * v1145) + (v1147 * v1147)))) - v1149);
																	let v1163 = (abs(v1146) - v1150);
																	let v1164 = max(v1162, 0f);
																	let v1165 = max(v1163, 0f);
																	let v1166 = sqrt(((v1164 * v1164) + (v1165 * v1165)));
																	var v1167 = v1166;
																	if (!(v1166 > 1e-12f)) {
																		v1167 = select(v1163, select((-1e+30f), v1162, (v1162 >= (-1e+30f))), ((!(v1163 >= v1162)) | (!(v1163 >= (-1e+30f)))));
																	}
																	v1161 = v1167;
																}
																v1152 = v1161;
																v1153 = v1156;
																v1154 = false;
															}
															var v1168 = v1152;
															var v1169 = false;
															var v1170 = v1153;
															if v1154 {
																var v1171 = f32();
																var v1172 = true;
																if (i32(v1139.x) >= i32(1u)) {
																	let v1173 = (abs(v1145) - v1149);
																	let v1174 = (abs(v1146) - v1150);
																	let v1175 = (abs(v1147) - v1151);
																	let v1176 = max(v1173, 0f);
																	let v1177 = max(v1174, 0f);
																	let v1178 = max(v1175, 0f);
																	let v1179 = sqrt((((v1176 * v1176) + (v1177 * v1177)) + (v1178 * v1178)));
																	var v1180 = v1179;
																	if (!(v1179 > 1e-12f)) {
																		v1180 = select(v1174, select(v1175, v1173, (v1173 >= v1175)), select((!(v1174 >= v1175)), true, (!(v1174 >= v1173))));
																	}
																	v1171 = v1180;
																	v1172 = false;
																}
																var v1181 = false;
																var v1182 = v1153;
																if v1172 {
																	v1181 = true;
																	v1182 = (v1139.x != 0u);
																}
																v1168 = v1171;
																v1169 = v1181;
																v1170 = v1182;
															}
															var v1183 = v1168;
															var v1184 = v1169;
															if v1170 {
																v1183 = (((v1145 * v1149) + (v1146 * v1150)) + (v1147 * v1151));
																v1184 = false;
															}
															var v1185 = v1183;
															if v1184 {
																v1185 = (sqrt(((v1147 * v1147) + ((v1145 * v1145) + (v1146 * v1146)))) - v1149);
															}
															v1140 = (v1185 <= 0f);
															v1141 = false;
														}
														var v1186 = v1140;
														if v1141 {
															let v1187 = colliders_[v1085 + 10u];
															let v1188 = (v1187.y == 0u);
															var v1189 = (!v1188);
															if v1188 {
																let v1190 = colliders_[v1085 + 15u];
																v1189 = (v1190.w == 1u);
															}
															var v1191 = false;
															if v1189 {
																var v1192 = v1038;
																var v1193 = 0f;
																var v1194 = f32();
																loop {
																	let v1195 = v1192;
																	let v1196 = v1193;
																	let v1197 = v22 + v1195 * 27u;
																	let v1198 = colliders_[v1197 + 21u];
																	let v1199 = colliders_[v1197 + 22u];
																	let v1200 = (v1136 - bitcast<f32>(v1198.w));
																	let v1201 = (v1137 - bitcast<f32>(v1199.x));
																	let v1202 = (v1138 - bitcast<f32>(v1199.y));
																	let v1203 = colliders_[v1197 + 19u];
																	let v1204 = bitcast<f32>(v1203.z);
																	let v1205 = bitcast<f32>(v1203.w);
																	let v1206 = colliders_[v1197 + 20u];
																	let v1207 = bitcast<f32>(v1206.x);
																	let v1208 = (((v1200 * v1204) + (v1201 * v1205)) + (v1202 * v1207));
																	let v1209 = bitcast<f32>(v1206.y);
																	let v1210 = bitcast<f32>(v1206.z);
																	let v1211 = bitcast<f32>(v1206.w);
																	let v1212 = (((v1200 * v1209) + (v1201 * v1210)) + (v1202 * v1211));
																	let v1213 = bitcast<f32>(v1198.x);
																	let v1214 = bitcast<f32>(v1198.y);
																	let v1215 = bitcast<f32>(v1198.z);
																	let v1216 = (((v1200 * v1213) + (v1201 * v1214)) + (v1202 * v1215));
																	let v1217 = colliders_[v1197 + 7u];
																	let v1218 = bitcast<f32>(v1217.y);
																	let v1219 = bitcast<f32>(v1217.z);
																	let v1220 = bitcast<f32>(v1217.w);
																	let v1221 = colliders_[v1197 + 8u];
																	let v1222 = bitcast<f32>(v1221.x);
																	let v1223 = bitcast<f32>(v1221.y);
																	let v1224 = bitcast<f32>(v1221.z);
																	let v1225 = bitcast<f32>(v1221.w);
																	let v1226 = colliders_[v1197 + 9u];
																	let v1227 = bitcast<f32>(v1226.x);
																	let v1228 = bitcast<f32>(v1226.y);
																	let v1229 = (((v1208 * v1218) + (v1212 * v1222)) + (v1216 * v1225));
																	let v1230 = (((v1208 * v1219) + (v1212 * v1223)) + (v1216 * v1227));
																	let v1231 = (((v1208 * v1220) + (v1212 * v1224)) + (v1216 * v1228));
																	let v1232 = (((v1204 * 0.1373f) + v1205) + (v1207 * 0.2718f));
																	let v1233 = (((v1209 * 0.1373f) + v1210) + (v1211 * 0.2718f));
																	let v1234 = (((v1213 * 0.1373f) + v1214) + (v1215 * 0.2718f));
																	let v1235 = (((v1232 * v1218) + (v1233 * v1222)) + (v1234 * v1225));
																	let v1236 = (((v1232 * v1219) + (v1233 * v1223)) + (v1234 * v1227));
																	let v1237 = (((v1232 * v1220) + (v1233 * v1224)) + (v1234 * v1228));
																	let v1238 = colliders_[v1197 + 2u];
																	let v1239 = select(0f, (v28 + bitcast<f32>(v1238.w)), (bitcast<f32>(v1238.z) > 0f));
																	let v1240 = (select(1f, (-1f), (v1235 < 0f)) / max(abs(v1235), 1e-12f));
																	let v1241 = (select(1f, (-1f), (v1236 < 0f)) / max(abs(v1236), 1e-12f));
																	let v1242 = (select(1f, (-1f), (v1237 < 0f)) / max(abs(v1237), 1e-12f));
																	let v1243 = inverseSqrt(((((v1235 * v1235) + (v1236 * v1236)) + (v1237 * v1237)) + 1e-30f));
																	let v1244 = (v1235 * v1243);
																	let v1245 = (v1236 * v1243);
																	let v1246 = (v1237 * v1243);
																	let v1247 = (abs(v1246) < 0.7f);
																	let v1248 = select(1f, 0f, v1247);
																	let v1249 = select(0f, 1f, v1247);
																	let v1250 = ((v1245 * v1249) - (v1246 * 0f));
																	let v1251 = ((v1246 * v1248) - (v1244 * v1249));
																	let v1252 = ((v1244 * 0f) - (v1245 * v1248));
																	let v1253 = inverseSqrt((((v1252 * v1252) + ((v1250 * v1250) + (v1251 * v1251))) + 1e-30f));
																	let v1254 = (v1253 * v1250);
																	let v1255 = (v1253 * v1251);
																	let v1256 = (v1253 * v1252);
																	let v1257 = ((v1246 * v1255) - (v1245 * v1256));
																	let v1258 = ((v1244 * v1256) - (v1246 * v1254));
																	let v1259 = ((v1245 * v1254) - (v1244 * v1255));
																	let v1260 = colliders_[v1197 + 3u];
																	let v1261 = colliders_[v1197];
																	let v1262 = v1261.x + (v1260.x * u32(min(max((v1239 * bitcast<f32>(v1260.y)), 0f), 7f))) * 2u;
																	let v1263 = pool_[v1262 * 4u];
																	let v1264 = pool_[v1262 * 4u + 1u];
																	let v1265 = pool_[v1262 * 4u + 2u];
																	let v1266 = pool_[v1262 * 4u + 3u];
																	let v1267 = pool_[v1262 * 4u + 4u];
																	let v1268 = pool_[v1262 * 4u + 5u];
																	let v1269 = pool_[v1262 * 4u + 6u];
																	let v1270 = pool_[v1262 * 4u + 7u];
																	let v1271 = (v1240 * (bitcast<f32>(v1263) - v1229));
																	let v1272 = (v1241 * (bitcast<f32>(v1264) - v1230));
																	let v1273 = (v1242 * (bitcast<f32>(v1265) - v1231));
																	let v1274 = (v1240 * (bitcast<f32>(v1267) - v1229));
																	let v1275 = (v1241 * (bitcast<f32>(v1268) - v1230));
																	let v1276 = (v1242 * (bitcast<f32>(v1269) - v1231));
																	let v1277 = max(max(min(v1271, v1274), min(v1272, v1275)), max(min(v1273, v1276), 0f));
																	let v1278 = (!(v1239 == 0f));
																	var v1279 = 0u;
																	var v1280 = select(3e+38f, v1277, (v1277 <= (min(min(max(v1271, v1274), max(v1272, v1275)), max(v1273, v1276)) * 1.0001f)));
																	var v1281 = (v1270 | (v1266 << 3u));
																	var v1282 = 0u;
																	var v1283 = u32();
																	loop {
																		let v1284 = v1279;
																		let v1285 = v1280;
																		let v1286 = v1281;
																		let v1287 = v1282;
																		let v1288 = (v1285 < 3e+38f);
																		let v1289 = (v1286 & 7u);
																		var v1290 = v1286;
																		var v1291 = v1287;
																		var v1292 = v1288;
																		var v1293 = v1289;
																		if (v1288 & (v1289 == 0u)) {
																			var v1294 = v1287;
																			var v1295 = v1286;
																			var v1296 = u32();
																			var v1297 = bool();
																			var v1298 = u32();
																			var v1299 = u32();
																			loop {
																				let v1300 = v1294;
																				let v1301 = v1295;
																				let v1302 = v1262 + (v1301 >> 3u) * 2u;
																				let v1303 = pool_[v1302 * 4u];
																				let v1304 = pool_[v1302 * 4u + 1u];
																				let v1305 = pool_[v1302 * 4u + 2u];
																				let v1306 = pool_[v1302 * 4u + 3u];
																				let v1307 = pool_[v1302 * 4u + 4u];
																				let v1308 = pool_[v1302 * 4u + 5u];
																				let v1309 = pool_[v1302 * 4u + 6u];
																				let v1310 = pool_[v1302 * 4u + 7u];
																				let v1311 = (v1310 | (v1306 << 3u));
																				let v1312 = (v1240 * (bitcast<f32>(v1303) - v1229));
																				let v1313 = (v1241 * (bitcast<f32>(v1304) - v1230));
																				let v1314 = (v1242 * (bitcast<f32>(v1305) - v1231));
																				let v1315 = (v1240 * (bitcast<f32>(v1307) - v1229));
																				let v1316 = (v1241 * (bitcast<f32>(v1308) - v1230));
																				let v1317 = (v1242 * (bitcast<f32>(v1309) - v1231));
																				let v1318 = max(max(min(v1312, v1315), min(v1313, v1316)), max(min(v1314, v1317), 0f));
																				let v1319 = select(3e+38f, v1318, (v1318 <= (min(min(max(v1312, v1315), max(v1313, v1316)), max(v1314, v1317)) * 1.0001f)));
																				let v1320 = pool_[v1302 * 4u + 8u];
																				let v1321 = pool_[v1302 * 4u + 9u];
																				let v1322 = pool_[v1302 * 4u + 10u];
																				let v1323 = pool_[v1302 * 4u + 11u];
																				let v1324 = pool_[v1302 * 4u + 12u];
																				let v1325 = pool_[v1302 * 4u + 13u];
																				let v1326 = pool_[v1302 * 4u + 14u];
																				let v1327 = pool_[v1302 * 4u + 15u];
																				let v1328 = (v1327 | (v1323 << 3u));
																				let v1329 = (v1240 * (bitcast<f32>(v1320) - v1229));
																				let v1330 = (v1241 * (bitcast<f32>(v1321) - v1230));
																				let v1331 = (v1242 * (bitcast<f32>(v1322) - v1231));
																				let v1332 = (v1240 * (bitcast<f32>(v1324) - v1229));
																				let v1333 = (v1241 * (bitcast<f32>(v1325) - v1230));
																				let v1334 = (v1242 * (bitcast<f32>(v1326) - v1231));
																				let v1335 = max(max(min(v1329, v1332), min(v1330, v1333)), max(min(v1331, v1334), 0f));
																				let v1336 = select(3e+38f, v1335, (v1335 <= (min(min(max(v1329, v1332), max(v1330, v1333)), max(v1331, v1334)) * 1.0001f)));
																				let v1337 = (v1319 <= v1336);
																				let v1338 = select(v1319, v1336, v1337);
																				let v1339 = select(v1328, v1311, v1337);
																				let v1340 = select(v1336, v1319, v1337);
																				var v1341 = v1300;
																				if (v1338 < 3e+38f) {
																					stack[v1300 * 2u] = select(v1311, v1328, v1337);
																					stack[v1300 * 2u + 1u] = bitcast<u32>(v1338);
																					v1341 = (v1300 + 1u);
																				}
																				let v1342 = (v1340 < 3e+38f);
																				let v1343 = (v1339 & 7u);
																				if (!(v1342 & (v1343 == 0u))) {
																					v1296 = v1341;
																					v1297 = v1342;
																					v1298 = v1343;
																					v1299 = v1339;
																					break;
																				}
																				else {
																					v1294 = v1341;
																					v1295 = v1339;
																					continue;
																				}
																			}
																			v1290 = v1299;
																			v1291 = v1296;
																			v1292 = v1297;
																			v1293 = v1298;
																		}
																		var v1344 = v1284;
																		if (v1292 & (v1293 != 0u)) {
																			let v1345 = (v1290 >> 3u);
																			let v1346 = colliders_[v1197];
																			var v1347 = 0u;
																			var v1348 = v1284;
																			var v1349 = u32();
																			loop {
																				let v1350 = v1347;
																				let v1351 = v1348;
																				let v1352 = ((v1350 + v1345) * 3u);
																				let v1353 = v1346.z + v1352;
																				let v1354 = pool_[v1353 * 4u];
																				let v1355 = bitcast<f32>(v1354);
																				let v1356 = pool_[v1353 * 4u + 1u];
																				let v1357 = bitcast<f32>(v1356);
																				let v1358 = pool_[v1353 * 4u + 2u];
																				let v1359 = bitcast<f32>(v1358);
																				let v1360 = pool_[v1353 * 4u + 4u];
																				let v1361 = bitcast<f32>(v1360);
																				let v1362 = pool_[v1353 * 4u + 5u];
																				let v1363 = bitcast<f32>(v1362);
																				let v1364 = pool_[v1353 * 4u + 6u];
																				let v1365 = bitcast<f32>(v1364);
																				let v1366 = pool_[v1353 * 4u + 8u];
																				let v1367 = bitcast<f32>(v1366);
																				let v1368 = pool_[v1353 * 4u + 9u];
																				let v1369 = bitcast<f32>(v1368);
																				let v1370 = pool_[v1353 * 4u + 10u];
																				let v1371 = bitcast<f32>(v1370);
																				var v1372 = v1355;
																				var v1373 = v1357;
																				var v1374 = v1359;
																				var v1375 = v1361;
																				var v1376 = v1363;
																				var v1377 = v1365;
																				var v1378 = v1367;
																				var v1379 = v1369;
																				var v1380 = v1371;
																				if v1278 {
																					let v1381 = colliders_[v1197 + 2u];
																					let v1382 = v1381.x + v1352;
																					let v1383 = pool_[v1382 * 4u];
																					let v1384 = pool_[v1382 * 4u + 1u];
																					let v1385 = pool_[v1382 * 4u + 2u];
																					let v1386 = pool_[v1382 * 4u + 4u];
																					let v1387 = pool_[v1382 * 4u + 5u];
																					let v1388 = pool_[v1382 * 4u + 6u];
																					let v1389 = pool_[v1382 * 4u + 8u];
																					let v1390 = pool_[v1382 * 4u + 9u];
																					let v1391 = pool_[v1382 * 4u + 10u];
																					v1372 = (v1355 - (v1239 * bitcast<f32>(v1383)));
																					v1373 = (v1357 - (v1239 * bitcast<f32>(v1384)));
																					v1374 = (v1359 - (v1239 * bitcast<f32>(v1385)));
																					v1375 = (v1361 - (v1239 * bitcast<f32>(v1386)));
																					v1376 = (v1363 - (v1239 * bitcast<f32>(v1387)));
																					v1377 = (v1365 - (v1239 * bitcast<f32>(v1388)));
																					v1378 = (v1367 - (v1239 * bitcast<f32>(v1389)));
																					v1379 = (v1369 - (v1239 * bitcast<f32>(v1390)));
																					v1380 = (v1371 - (v1239 * bitcast<f32>(v1391)));
																				}
																				let v1392 = (v1372 - v1229);
																				let v1393 = (v1373 - v1230);
																				let v1394 = (v1374 - v1231);
																				let v1395 = (((v1254 * v1392) + (v1255 * v1393)) + (v1256 * v1394));
																				let v1396 = (((v1244 * v1392) + (v1245 * v1393)) + (v1246 * v1394));
																				let v1397 = (((v1257 * v1392) + (v1258 * v1393)) + (v1259 * v1394));
																				let v1398 = (v1375 - v1229);
																				let v1399 = (v1376 - v1230);
																				let v1400 = (v1377 - v1231);
																				let v1401 = (((v1254 * v1398) + (v1255 * v1399)) + (v1256 * v1400));
																				let v1402 = (((v1244 * v1398) + (v1245 * v1399)) + (v1246 * v1400));
																				let v1403 = (((v1257 * v1398) + (v1258 * v1399)) + (v1259 * v1400));
																				let v1404 = (v1378 - v1229);
																				let v1405 = (v1379 - v1230);
																				let v1406 = (v1380 - v1231);
																				let v1407 = (((v1254 * v1404) + (v1255 * v1405)) + (v1256 * v1406));
																				let v1408 = (((v1244 * v1404) + (v1245 * v1405)) + (v1246 * v1406));
																				let v1409 = (((v1257 * v1404) + (v1258 * v1405)) + (v1259 * v1406));
																				var v1410 = true;
																				if (!(v1395 > v1401)) {
																					v1410 = ((v1395 == v1401) & (v1397 > v1403));
																				}
																				let v1411 = (v1410 != ((select(v1397, v1403, v1410) * select(v1401, v1395, v1410)) > (select(v1395, v1401, v1410) * select(v1403, v1397, v1410))));
																				var v1412 = true;
																				if (!(v1401 > v1407)) {
																					v1412 = ((v1401 == v1407) & (v1403 > v1409));
																				}
																				var v1413 = v1351;
																				if (!(v1411 != (v1412 != ((select(v1403, v1409, v1412) * select(v1407, v1401, v1412)) > (select(v1401, v1407, v1412) * select(v1409, v1403, v1412)))))) {
																					var v1414 = true;
																					if (!(v1407 > v1395)) {
																						v1414 = ((v1407 == v1395) & (v1409 > v1397));
																					}
																					var v1415 = v1351;
																					if (!(v1411 != (v1414 != ((select(v1409, v1397, v1414) * select(v1395, v1407, v1414)) > (select(v1407, v1395, v1414) * select(v1397, v1409, v1414)))))) {
																						let v1416 = (v1401 - v1395);
																						let v1417 = (v1402 - v1396);
																						let v1418 = (v1403 - v1397);
																						let v1419 = (v1407 - v1395);
																						let v1420 = (v1408 - v1396);
																						let v1421 = (v1409 - v1397);
																						let v1422 = ((!(((v1397 * ((v1416 * v1420) - (v1417 * v1419))) + ((v1395 * ((v1417 * v1421) - (v1418 * v1420))) + (v1396 * ((v1418 * v1419) - (v1416 * v1421))))) > 0f)) != v1411);
																						v1415 = (select(0u, select(4294967295u, 1u, v1411), v1422) + v1351);
																					}
																					v1413 = v1415;
																				}
																				let v1423 = (v1350 + 1u);
																				if (v1423 == v1293) {
																					v1349 = v1413;
																					break;
																				}
																				else {
																					v1347 = v1423;
																					v1348 = v1413;
																					continue;
																				}
																			}
																			v1344 = v1349;
																		}
																		var v1424 = u32();
																		var v1425 = u32();
																		var v1426 = f32();
																		var v1427 = true;
																		if (v1291 != 0u) {
																			let v1428 = (v1291 + 4294967295u);
																			let v1429 = stack[v1428 * 2u];
																			let v1430 = stack[v1428 * 2u + 1u];
																			v1424 = v1428;
																			v1425 = v1429;
																			v1426 = bitcast<f32>(v1430);
																			v1427 = false;
																		}
																		if v1427 {
																			v1283 = v1344;
																			break;
																		}
																		else {
																			v1279 = v1344;
																			v1280 = v1426;
																			v1281 = v1425;
																			v1282 = v1424;
																			continue;
																		}
																	}
																	let v1431 = (v1196 + f32(i32(v1283)));
																	let v1432 = colliders_[v1197 + 16u];
																	if (v1432.x == v1038) {
																		v1194 = v1431;
																		break;
																	}
																	else {
																		v1192 = v1432.x;
																		v1193 = v1431;
																		continue;
																	}
																}
																v1191 = (v1194 > 0.5f);
															}
															v1186 = v1191;
														}
														v1108 = (!v1186);
														v1109 = false;
														v1110 = true;
													}
													var v1433 = v1109;
													if v1110 {
														v1433 = v1108;
													}
													var v1434 = v1029;
													var v1435 = v1030;
													var v1436 = v1031;
													var v1437 = v1032;
													var v1438 = v1033;
													var v1439 = v1034;
													var v1440 = v1035;
													var v1441 = v1036;
													var v1442 = v1037;
													if v1433 {
														var v1443 = f32();
														var v1444 = false;
														var v1445 = true;
														if v930 {
															let v1446 = colliders_[v1085 + 2u];
															v1443 = bitcast<f32>(v1446.z);
															v1444 = true;
															v1445 = false;
														}
														var v1447 = v1443;
														var v1448 = v1444;
														if v1445 {
															let v1449 = colliders_[v1085 + 22u];
															let v1450 = bitcast<f32>(v1449.z);
															let v1451 = bitcast<f32>(v1449.w);
															let v1452 = colliders_[v1085 + 23u];
															let v1453 = bitcast<f32>(v1452.x);
															let v1454 = bitcast<f32>(v1452.y);
															let v1455 = bitcast<f32>(v1452.z);
															let v1456 = bitcast<f32>(v1452.w);
															let v1457 = colliders_[v1085 + 2u];
															let v1458 = bitcast<f32>(v1457.z);
															let v1459 = colliders_[v1085 + 24u];
															let v1460 = ((v1459.w == 4294967295u) & ((v1458 + ((((v1450 * v1450) + (v1451 * v1451)) + (v1453 * v1453)) + (((v1454 * v1454) + (v1455 * v1455)) + (v1456 * v1456)))) == 0f));
															var v1461 = v1460;
															if (!v1460) {
																let v1462 = colliders_[v1085 + 26u];
																let v1463 = bitcast<f32>(v1462.y);
																let v1464 = bitcast<f32>(v1462.z);
																let v1465 = bitcast<f32>(v1462.w);
																let v1466 = (((v1463 * v1463) + (v1464 * v1464)) + (v1465 * v1465));
																v1461 = (!((!(v1466 > 0f)) | (sqrt(v1466) < 3e+38f)));
															}
															v1447 = v1458;
															v1448 = v1461;
														}
														var v1467 = v1029;
														var v1468 = v1030;
														var v1469 = v1031;
														var v1470 = v1032;
														var v1471 = v1033;
														var v1472 = v1034;
														var v1473 = v1035;
														var v1474 = v1036;
														var v1475 = v1037;
														if v1448 {
															let v1476 = colliders_[v1085 + 18u];
															let v1477 = colliders_[v1085 + 19u];
															let v1478 = (v162 - bitcast<f32>(v1476.w));
															let v1479 = (v163 - bitcast<f32>(v1477.x));
															let v1480 = (v164 - bitcast<f32>(v1477.y));
															let v1481 = colliders_[v1085 + 16u];
															let v1482 = colliders_[v1085 + 17u];
															let v1483 = (((v1478 * bitcast<f32>(v1481.z)) + (v1479 * bitcast<f32>(v1481.w))) + (v1480 * bitcast<f32>(v1482.x)));
															let v1484 = (((v1478 * bitcast<f32>(v1482.y)) + (v1479 * bitcast<f32>(v1482.z))) + (v1480 * bitcast<f32>(v1482.w)));
															let v1485 = (((v1478 * bitcast<f32>(v1476.x)) + (v1479 * bitcast<f32>(v1476.y))) + (v1480 * bitcast<f32>(v1476.z)));
															let v1486 = colliders_[v1085 + 21u];
															let v1487 = bitcast<f32>(v1486.w);
															let v1488 = colliders_[v1085 + 22u];
															let v1489 = bitcast<f32>(v1488.x);
															let v1490 = bitcast<f32>(v1488.y);
															let v1491 = (v896 - v1487);
															let v1492 = (v895 - v1489);
															let v1493 = (v894 - v1490);
															let v1494 = bitcast<f32>(v1477.z);
															let v1495 = bitcast<f32>(v1477.w);
															let v1496 = colliders_[v1085 + 20u];
															let v1497 = bitcast<f32>(v1496.x);
															let v1498 = (((v1491 * v1494) + (v1492 * v1495)) + (v1493 * v1497));
															let v1499 = bitcast<f32>(v1496.y);
															let v1500 = bitcast<f32>(v1496.z);
															let v1501 = bitcast<f32>(v1496.w);
															let v1502 = (((v1491 * v1499) + (v1492 * v1500)) + (v1493 * v1501));
															let v1503 = bitcast<f32>(v1486.x);
															let v1504 = bitcast<f32>(v1486.y);
															let v1505 = bitcast<f32>(v1486.z);
															let v1506 = (((v1491 * v1503) + (v1492 * v1504)) + (v1493 * v1505));
															let v1507 = select(0f, (v28 * v1447), v95);
															let v1508 = (v1498 - v1483);
															let v1509 = (v1502 - v1484);
															let v1510 = (v1506 - v1485);
															let v1511 = (v1507 + sqrt((((v1508 * v1508) + (v1509 * v1509)) + (v1510 * v1510))));
															let v1512 = colliders_[v1085 + 4u];
															let v1513 = (v1512.x != 5u);
															let v1514 = (v1447 > 0f);
															var v1515 = 0u;
															var v1516 = 0f;
															var v1517 = 0f;
															var v1518 = 0f;
															var v1519 = f32();
															var v1520 = f32();
															var v1521 = f32();
															var v1522 = f32();
															var v1523 = bool();
															var v1524 = f32();
															var v1525 = f32();
															var v1526 = f32();
															var v1527 = f32();
															var v1528 = f32();
															var v1529 = u32();
															var v1530 = f32();
															var v1531 = f32();
															var v1532 = f32();
															var v1533 = f32();
															loop {
																let v1534 = v1515;
																let v1535 = v1516;
																let v1536 = v1517;
																let v1537 = v1518;
																let v1538 = v1519;
																let v1539 = v1520;
																let v1540 = v1521;
																let v1541 = (1f - v1536);
																let v1542 = (v1511 * v1541);
																let v1543 = (v1483 + (v1508 * v1536));
																let v1544 = (v1484 + (v1509 * v1536));
																let v1545 = (v1485 + (v1510 * v1536));
																let v1546 = (v872 + v1542);
																var v1547 = f32();
																var v1548 = f32();
																var v1549 = f32();
																var v1550 = f32();
																var v1551 = true;
																if v1513 {
																	let v1552 = colliders_[v1085 + 4u];
																	let v1553 = bitcast<f32>(v1552.y);
																	let v1554 = bitcast<f32>(v1552.z);
																	let v1555 = bitcast<f32>(v1552.w);
																	var v1556 = f32();
																	var v1557 = f32();
																	var v1558 = f32();
																	var v1559 = f32();
																	var v1560 = false;
																	var v1561 = true;
																	if (i32(v1512.x) >= i32(2u)) {
																		var v1562 = f32();
																		var v1563 = f32();
																		var v1564 = f32();
																		var v1565 = f32();
																		var v1566 = false;
																		var v1567 = true;
																		if (i32(v1512.x) >= i32(3u)) {
																			var v1568 = f32();
																			var v1569 = f32();
																			var v1570 = f32();
																			var v1571 = f32();
																			var v1572 = true;
																			if (v1512.x == 3u) {
																				let v1573 = (v1544 - min(max(v1544, (v1553 - v1554)), (v1554 - v1553)));
																				let v1574 = sqrt(((v1545 * v1545) + ((v1543 * v1543) + (v1573 * v1573))));
																				let v1575 = (v1574 > 1e-12f);
																				let v1576 = (1f / v1574);
																				v1568 = select(0f, (v1545 * v1576), v1575);
																				v1569 = select(1f, (v1573 * v1576), v1575);
																				v1570 = select(0f, (v1543 * v1576), v1575);
																				v1571 = (v1574 - v1553);
																				v1572 = false;
																			}
																			v1562 = v1568;
																			v1563 = v1569;
																			v1564 = v1570;
																			v1565 = v1571;
																			v1566 = v1572;
																			v1567 = false;
																		}
																		var v1577 = v1562;
																		var v1578 = v1563;
																		var v1579 = v1564;
																		var v1580 = v1565;
																		if v1567 {
																			let v1581 = sqrt(((v1543 * v1543) + (v1545 * v1545)));
																			var v1582 = 1f;
																			var v1583 = 0f;
																			if (v1581 > 1e-12f) {
																				v1582 = (v1543 / v1581);
																				v1583 = (v1545 / v1581);
																			}
																			let v1584 = select(1f, (-1f), (v1544 < 0f));
																			let v1585 = (abs(v1581) - v1553);
																			let v1586 = (abs(v1544) - v1554);
																			let v1587 = max(v1585, 0f);
																			let v1588 = max(v1586, 0f);
																			let v1589 = sqrt(((v1587 * v1587) + (v1588 * v1588)));
																			var v1590 = f32();
																			var v1591 = f32();
																			var v1592 = f32();
																			var v1593 = true;
																			if (!(v1589 > 1e-12f)) {
																				var v1594 = v1584;
																				var v1595 = 0f;
																				var v1596 = v1586;
																				if ((!(v1586 >= v1585)) | (!(v1586 >= (-1e+30f)))) {
																					let v1597 = (!(v1585 >= (-1e+30f)));
																					v1594 = 0f;
																					v1595 = select(1f, 0f, v1597);
																					v1596 = select(v1585, (-1e+30f), v1597);
																				}
																				v1590 = v1594;
																				v1591 = v1595;
																				v1592 = v1596;
																				v1593 = false;
																			}
																			var v1598 = v1592;
																			var v1599 = v1591;
																			var v1600 = v1590;
																			if v1593 {
																				let v1601 = (1f / v1589);
																				v1598 = v1589;
																				v1599 = (v1587 * v1601);
																				v1600 = ((v1584 * v1588) * v1601);
																			}
																			v1577 = ((v1583 * v1599) + 0f);
																			v1578 = ((v1599 * 0f) + v1600);
																			v1579 = ((v1582 * v1599) + 0f);
																			v1580 = v1598;
																		}
																		v1556 = v1577;
																		v1557 = v1578;
																		v1558 = v1579;
																		v1559 = v1580;
																		v1560 = v1566;
																		v1561 = false;
																	}
																	var v1602 = v1556;
																	var v1603 = v1557;
																	var v1604 = v1558;
																	var v1605 = v1559;
																	var v1606 = false;
																	var v1607 = v1560;
																	if v1561 {
																		var v1608 = f32();
																		var v1609 = f32();
																		var v1610 = f32();
																		var v1611 = f32();
																		var v1612 = true;
																		if (i32(v1512.x) >= i32(1u)) {
																			let v1613 = select(1f, (-1f), (v1543 < 0f));
																			let v1614 = select(1f, (-1f), (v1544 < 0f));
																			let v1615 = select(1f, (-1f), (v1545 < 0f));
																			let v1616 = (abs(v1543) - v1553);
																			let v1617 = (abs(v1544) - v1554);
																			let v1618 = (abs(v1545) - v1555);
																			let v1619 = max(v1616, 0f);
																			let v1620 = max(v1617, 0f);
																			let v1621 = max(v1618, 0f);
																			let v1622 = sqrt((((v1619 * v1619) + (v1620 * v1620)) + (v1621 * v1621)));
																			var v1623 = f32();
																			var v1624 = f32();
																			var v1625 = f32();
																			var v1626 = f32();
																			var v1627 = true;
																			if (!(v1622 > 1e-12f)) {
																				var v1628 = 0f;
																				var v1629 = v1614;
																				var v1630 = 0f;
																				var v1631 = v1617;
																				if select((!(v1617 >= v1618)), true, (!(v1617 >= v1616))) {
																					let v1632 = (!(v1616 >= v1618));
																					v1628 = select(0f, v1615, v1632);
																					v1629 = 0f;
																					v1630 = select(v1613, 0f, v1632);
																					v1631 = select(v1616, v1618, v1632);
																				}
																				v1623 = v1628;
																				v1624 = v1629;
																				v1625 = v1630;
																				v1626 = v1631;
																				v1627 = false;
																			}
																			var v1633 = v1623;
																			var v1634 = v1624;
																			var v1635 = v1625;
																			var v1636 = v1626;
																			if v1627 {
																				let v1637 = (1f / v1622);
																				v1633 = ((v1615 * v1621) * v1637);
																				v1634 = ((v1614 * v1620) * v1637);
																				v1635 = ((v1613 * v1619) * v1637);
																				v1636 = v1622;
																			}
																			v1608 = v1633;
																			v1609 = v1634;
																			v1610 = v1635;
																			v1611 = v1636;
																			v1612 = false;
																		}
																		var v1638 = false;
																		var v1639 = v1560;
																		if v1612 {
																			v1638 = true;
																			v1639 = (v1512.x != 0u);
																		}
																		v1602 = v1608;
																		v1603 = v1609;
																		v1604 = v1610;
																		v1605 = v1611;
																		v1606 = v1638;
																		v1607 = v1639;
																	}
																	var v1640 = v1602;
																	var v1641 = v1603;
																	var v1642 = v1604;
																	var v1643 = v1605;
																	var v1644 = v1606;
																	if v1607 {
																		v1640 = v1555;
																		v1641 = v1554;
																		v1642 = v1553;
																		v1643 = (((v1543 * v1553) + (v1544 * v1554)) + (v1545 * v1555));
																		v1644 = false;
																	}
																	var v1645 = v1640;
																	var v1646 = v1641;
																	var v1647 = v1642;
																	var v1648 = v1643;
																	if v1644 {
																		let v1649 = sqrt(((v1545 * v1545) + ((v1543 * v1543) + (v1544 * v1544))));
																		let v1650 = (v1649 > 1e-12f);
																		let v1651 = (1f / v1649);
																		v1645 = select(0f, (v1545 * v1651), v1650);
																		v1646 = select(1f, (v1544 * v1651), v1650);
																		v1647 = select(0f, (v1543 * v1651), v1650);
																		v1648 = (v1649 - v1553);
																	}
																	v1547 = v1645;
																	v1548 = v1646;
																	v1549 = v1647;
																	v1550 = v1648;
																	v1551 = false;
																}
																var v1652 = 0u;
																var v1653 = v1547;
																var v1654 = v1548;
																var v1655 = v1549;
																var v1656 = v1550;
																if v1551 {
																	let v1657 = colliders_[v1085 + 5u];
																	let v1658 = bitcast<f32>(v1657.x);
																	let v1659 = bitcast<f32>(v1657.y);
																	let v1660 = bitcast<f32>(v1657.z);
																	let v1661 = bitcast<f32>(v1657.w);
																	let v1662 = colliders_[v1085 + 6u];
																	let v1663 = bitcast<f32>(v1662.x);
																	let v1664 = bitcast<f32>(v1662.y);
																	let v1665 = bitcast<f32>(v1662.z);
																	let v1666 = bitcast<f32>(v1662.w);
																	let v1667 = colliders_[v1085 + 7u];
																	let v1668 = bitcast<f32>(v1667.x);
																	let v1669 = colliders_[v1085 + 9u];
																	let v1670 = bitcast<f32>(v1669.z);
																	let v1671 = bitcast<f32>(v1669.w);
																	let v1672 = colliders_[v1085 + 10u];
																	let v1673 = bitcast<f32>(v1672.x);
																	let v1674 = colliders_[v1085 + 8u];
																	let v1675 = colliders_[v1085 + 2u];
																	let v1676 = select(0f, (select(0f, (v28 * v1541), v95) + bitcast<f32>(v1675.w)), v1514);
																	let v1677 = ((v1545 * bitcast<f32>(v1674.w)) + ((v1544 * bitcast<f32>(v1674.x)) + (v1543 * bitcast<f32>(v1667.y))));
																	let v1678 = ((v1545 * bitcast<f32>(v1669.x)) + ((v1544 * bitcast<f32>(v1674.y)) + (v1543 * bitcast<f32>(v1667.z))));
																	let v1679 = ((v1545 * bitcast<f32>(v1669.y)) + ((v1544 * bitcast<f32>(v1674.z)) + (v1543 * bitcast<f32>(v1667.w))));
																	let v1680 = colliders_[v1085 + 3u];
																	let v1681 = colliders_[v1085];
																	let v1682 = v1681.x + (v1680.x * u32(min(max((bitcast<f32>(v1680.y) * v1676), 0f), 7f))) * 2u;
																	let v1683 = pool_[v1682 * 4u];
																	let v1684 = pool_[v1682 * 4u + 1u];
																	let v1685 = pool_[v1682 * 4u + 2u];
																	let v1686 = pool_[v1682 * 4u + 3u];
																	let v1687 = pool_[v1682 * 4u + 4u];
																	let v1688 = pool_[v1682 * 4u + 5u];
																	let v1689 = pool_[v1682 * 4u + 6u];
																	let v1690 = pool_[v1682 * 4u + 7u];
																	let v1691 = (v1670 * max(max((bitcast<f32>(v1683) - v1677), ((v1677 - bitcast<f32>(v1687)) + 0f)), 0f));
																	let v1692 = (v1671 * max(max((bitcast<f32>(v1684) - v1678), ((v1678 - bitcast<f32>(v1688)) + 0f)), 0f));
																	let v1693 = (v1673 * max(max((bitcast<f32>(v1685) - v1679), ((v1679 - bitcast<f32>(v1689)) + 0f)), 0f));
																	let v1694 = (!(v1676 == 0f));
																	var v1695 = false;
																	var v1696 = (v1546 * v1546);
																	var v1697 = 0f;
																	var v1698 = 0f;
																	var v1699 = 0f;
																	var v1700 = false;
																	var v1701 = 0u;
																	var v1702 = (((v1691 * v1691) + (v1692 * v1692)) + (v1693 * v1693));
																	var v1703 = (v1690 | (v1686 << 3u));
																	var v1704 = 3e+38f;
																	var v1705 = 0u;
																	var v1706 = bool();
																	var v1707 = f32();
																	var v1708 = f32();
																	var v1709 = f32();
																	var v1710 = f32();
																	var v1711 = bool();
																	var v1712 = u32();
																	var v1713 = f32();
																	loop {
																		let v1714 = v1695;
																		let v1715 = v1696;
																		let v1716 = v1697;
																		let v1717 = v1698;
																		let v1718 = v1699;
																		let v1719 = v1700;
																		let v1720 = v1701;
																		let v1721 = v1702;
																		let v1722 = v1703;
																		let v1723 = v1704;
																		let v1724 = v1705;
																		let v1725 = (v1721 < v1715);
																		let v1726 = (v1722 & 7u);
																		var v1727 = v1721;
																		var v1728 = v1722;
																		var v1729 = v1723;
																		var v1730 = v1724;
																		var v1731 = v1725;
																		var v1732 = v1726;
																		if (v1725 & (v1726 == 0u)) {
																			var v1733 = v1724;
																			var v1734 = v1723;
																			var v1735 = v1722;
																			var v1736 = f32();
																			var v1737 = u32();
																			var v1738 = bool();
																			var v1739 = u32();
																			var v1740 = u32();
																			var v1741 = f32();
																			loop {
																				let v1742 = v1733;
																				let v1743 = v1734;
																				let v1744 = v1735;
																				let v1745 = v1682 + (v1744 >> 3u) * 2u;
																				let v1746 = pool_[v1745 * 4u];
																				let v1747 = pool_[v1745 * 4u + 1u];
																				let v1748 = pool_[v1745 * 4u + 2u];
																				let v1749 = pool_[v1745 * 4u + 3u];
																				let v1750 = pool_[v1745 * 4u + 4u];
																				let v1751 = pool_[v1745 * 4u + 5u];
																				let v1752 = pool_[v1745 * 4u + 6u];
																				let v1753 = pool_[v1745 * 4u + 7u];
																				let v1754 = (v1753 | (v1749 << 3u));
																				let v1755 = (v1670 * max(max((bitcast<f32>(v1746) - v1677), ((v1677 - bitcast<f32>(v1750)) + 0f)), 0f));
																				let v1756 = (v1671 * max(max((bitcast<f32>(v1747) - v1678), ((v1678 - bitcast<f32>(v1751)) + 0f)), 0f));
																				let v1757 = (v1673 * max(max((bitcast<f32>(v1748) - v1679), ((v1679 - bitcast<f32>(v1752)) + 0f)), 0f));
																				let v1758 = (((v1755 * v1755) + (v1756 * v1756)) + (v1757 * v1757));
																				let v1759 = pool_[v1745 * 4u + 8u];
																				let v1760 = pool_[v1745 * 4u + 9u];
																				let v1761 = pool_[v1745 * 4u + 10u];
																				let v1762 = pool_[v1745 * 4u + 11u];
																				let v1763 = pool_[v1745 * 4u + 12u];
																				let v1764 = pool_[v1745 * 4u + 13u];
																				let v1765 = pool_[v1745 * 4u + 14u];
																				let v1766 = pool_[v1745 * 4u + 15u];
																				let v1767 = (v1766 | (v1762 << 3u));
																				let v1768 = (v1670 * max(max((bitcast<f32>(v1759) - v1677), ((v1677 - bitcast<f32>(v1763)) + 0f)), 0f));
																				let v1769 = (v1671 * max(max((bitcast<f32>(v1760) - v1678), ((v1678 - bitcast<f32>(v1764)) + 0f)), 0f));
																				let v1770 = (v1673 * max(max((bitcast<f32>(v1761) - v1679), ((v1679 - bitcast<f32>(v1765)) + 0f)), 0f));
																				let v1771 = (((v1768 * v1768) + (v1769 * v1769)) + (v1770 * v1770));
																				let v1772 = (v1758 <= v1771);
																				let v1773 = select(v1758, v1771, v1772);
																				let v1774 = select(v1767, v1754, v1772);
																				let v1775 = select(v1771, v1758, v1772);
																				var v1776 = f32();
																				var v1777 = true;
																				if (!(v1773 < v1715)) {
																					v1776 = min(v1773, v1743);
																					v1777 = false;
																				}
																				var v1778 = v1776;
																				var v1779 = v1742;
																				if v1777 {
																					stack[v1742 * 2u] = select(v1754, v1767, v1772);
																					stack[v1742 * 2u + 1u] = bitcast<u32>(v1773);
																					v1778 = v1743;
																					v1779 = (v1742 + 1u);
																				}
																				let v1780 = (v1775 < v1715);
																				let v1781 = (v1774 & 7u);
																				if (!(v1780 & (v1781 == 0u))) {
																					v1736 = v1778;
																					v1737 = v1779;
																					v1738 = v1780;
																					v1739 = v1781;
																					v1740 = v1774;
																					v1741 = v1775;
																					break;
																				}
																				else {
																					v1733 = v1779;
																					v1734 = v1778;
																					v1735 = v1774;
																					continue;
																				}
																			}
																			v1727 = v1741;
																			v1728 = v1740;
																			v1729 = v1736;
																			v1730 = v1737;
																			v1731 = v1738;
																			v1732 = v1739;
																		}
																		var v1782 = f32();
																		var v1783 = true;
																		if (!v1731) {
																			v1782 = min(v1727, v1729);
																			v1783 = false;
																		}
																		var v1784 = v1714;
																		var v1785 = v1715;
																		var v1786 = v1716;
																		var v1787 = v1717;
																		var v1788 = v1718;
																		var v1789 = v1719;
																		var v1790 = v1720;
																		var v1791 = v1782;
																		if v1783 {
																			var v1792 = v1720;
																			var v1793 = v1719;
																			var v1794 = v1718;
																			var v1795 = v1717;
																			var v1796 = v1716;
																			var v1797 = v1715;
																			var v1798 = v1714;
																			if (v1732 != 0u) {
																				let v1799 = (v1728 >> 3u);
																				let v1800 = colliders_[v1085];
																				var v1801 = 0u;
																				var v1802 = v1720;
																				var v1803 = v1719;
																				var v1804 = v1718;
																				var v1805 = v1717;
																				var v1806 = v1716;
																				var v1807 = v1715;
																				var v1808 = f32();
																				var v1809 = f32();
																				var v1810 = f32();
																				var v1811 = f32();
																				var v1812 = bool();
																				var v1813 = u32();
																				loop {
																					let v1814 = v1801;
																					let v1815 = v1802;
																					let v1816 = v1803;
																					let v1817 = v1804;
																					let v1818 = v1805;
																					let v1819 = v1806;
																					let v1820 = v1807;
																					let v1821 = (v1814 + v1799);
																					let v1822 = (v1821 * 3u);
																					let v1823 = v1800.z + v1822;
																					let v1824 = pool_[v1823 * 4u];
																					let v1825 = bitcast<f32>(v1824);
																					let v1826 = pool_[v1823 * 4u + 1u];
																					let v1827 = bitcast<f32>(v1826);
																					let v1828 = pool_[v1823 * 4u + 2u];
																					let v1829 = bitcast<f32>(v1828);
																					let v1830 = pool_[v1823 * 4u + 4u];
																					let v1831 = bitcast<f32>(v1830);
																					let v1832 = pool_[v1823 * 4u + 5u];
																					let v1833 = bitcast<f32>(v1832);
																					let v1834 = pool_[v1823 * 4u + 6u];
																					let v1835 = bitcast<f32>(v1834);
																					let v1836 = pool_[v1823 * 4u + 8u];
																					let v1837 = bitcast<f32>(v1836);
																					let v1838 = pool_[v1823 * 4u + 9u];
																					let v1839 = bitcast<f32>(v1838);
																					let v1840 = pool_[v1823 * 4u + 10u];
																					let v1841 = bitcast<f32>(v1840);
																					var v1842 = v1825;
																					var v1843 = v1827;
																					var v1844 = v1829;
																					var v1845 = v1831;
																					var v1846 = v1833;
																					var v1847 = v1835;
																					var v1848 = v1837;
																					var v1849 = v1839;
																					var v1850 = v1841;
																					if v1694 {
																						let v1851 = colliders_[v1085 + 2u];
																						let v1852 = v1851.x + v1822;
																						let v1853 = pool_[v1852 * 4u];
																						let v1854 = pool_[v1852 * 4u + 1u];
																						let v1855 = pool_[v1852 * 4u + 2u];
																						let v1856 = pool_[v1852 * 4u + 4u];
																						let v1857 = pool_[v1852 * 4u + 5u];
																						let v1858 = pool_[v1852 * 4u + 6u];
																						let v1859 = pool_[v1852 * 4u + 8u];
																						let v1860 = pool_[v1852 * 4u + 9u];
																						let v1861 = pool_[v1852 * 4u + 10u];
																						v1842 = (v1825 - (v1676 * bitcast<f32>(v1853)));
																						v1843 = (v1827 - (v1676 * bitcast<f32>(v1854)));
																						v1844 = (v1829 - (v1676 * bitcast<f32>(v1855)));
																						v1845 = (v1831 - (v1676 * bitcast<f32>(v1856)));
																						v1846 = (v1833 - (v1676 * bitcast<f32>(v1857)));
																						v1847 = (v1835 - (v1676 * bitcast<f32>(v1858)));
																						v1848 = (v1837 - (v1676 * bitcast<f32>(v1859)));
																						v1849 = (v1839 - (v1676 * bitcast<f32>(v1860)));
																						v1850 = (v1841 - (v1676 * bitcast<f32>(v1861)));
																					}
																					let v1862 = (v1842 - v1677);
																					let v1863 = (v1843 - v1678);
																					let v1864 = (v1844 - v1679);
																					let v1865 = (v1845 - v1677);
																					let v1866 = (v1846 - v1678);
																					let v1867 = (v1847 - v1679);
																					let v1868 = (v1848 - v1677);
																					let v1869 = (v1849 - v1678);
																					let v1870 = (v1850 - v1679);
																					let v1871 = (v1670 * max(max(min(min(v1862, v1865), v1868), (0f - max(max(v1862, v1865), v1868))), 0f));
																					let v1872 = (v1671 * max(max(min(min(v1863, v1866), v1869), (0f - max(max(v1863, v1866), v1869))), 0f));
																					let v1873 = (v1673 * max(max(min(min(v1864, v1867), v1870), (0f - max(max(v1864, v1867), v1870))), 0f));
																					var v1874 = v1820;
																					var v1875 = v1819;
																					var v1876 = v1818;
																					var v1877 = v1817;
																					var v1878 = v1816;
																					var v1879 = v1815;
																					if (!((((v1871 * v1871) + (v1872 * v1872)) + (v1873 * v1873)) >= v1820)) {
																						let v1880 = (((v1658 * v1862) + (v1661 * v1863)) + (v1665 * v1864));
																						let v1881 = (((v1659 * v1862) + (v1663 * v1863)) + (v1666 * v1864));
																						let v1882 = (((v1660 * v1862) + (v1664 * v1863)) + (v1668 * v1864));
																						let v1883 = (((v1658 * v1865) + (v1661 * v1866)) + (v1665 * v1867));
																						let v1884 = (((v1659 * v1865) + (v1663 * v1866)) + (v1666 * v1867));
																						let v1885 = (((v1660 * v1865) + (v1664 * v1866)) + (v1668 * v1867));
																						let v1886 = (((v1658 * v1868) + (v1661 * v1869)) + (v1665 * v1870));
																						let v1887 = (((v1659 * v1868) + (v1663 * v1869)) + (v1666 * v1870));
																						let v1888 = (((v1660 * v1868) + (v1664 * v1869)) + (v1668 * v1870));
																						let v1889 = (v1883 - v1880);
																						let v1890 = (v1884 - v1881);
																						let v1891 = (v1885 - v1882);
																						let v1892 = (v1886 - v1883);
																						let v1893 = (v1887 - v1884);
																						let v1894 = (v1888 - v1885);
																						let v1895 = (v1880 - v1886);
																						let v1896 = (v1881 - v1887);
																						let v1897 = (v1882 - v1888);
																						let v1898 = ((v1890 * v1894) - (v1891 * v1893));
																						let v1899 = ((v1891 * v1892) - (v1889 * v1894));
																						let v1900 = ((v1889 * v1893) - (v1890 * v1892));
																						let v1901 = inverseSqrt((((v1900 * v1900) + ((v1898 * v1898) + (v1899 * v1899))) + 1e-30f));
																						let v1902 = (v1898 * v1901);
																						let v1903 = (v1899 * v1901);
																						let v1904 = (v1900 * v1901);
																						let v1905 = ((v1882 * v1904) + ((v1880 * v1902) + (v1881 * v1903)));
																						let v1906 = (-v1905);
																						var v1907 = v1815;
																						var v1908 = v1816;
																						var v1909 = v1817;
																						var v1910 = v1818;
																						var v1911 = v1819;
																						var v1912 = v1820;
																						if (!((v1905 * v1905) >= v1820)) {
																							let v1913 = ((((((v1880 * v1890) - (v1881 * v1889)) * v1904) + ((((v1881 * v1891) - (v1882 * v1890)) * v1902) + (((v1882 * v1889) - (v1880 * v1891)) * v1903))) > 0f) & (((((v1883 * v1893) - (v1884 * v1892)) * v1904) + ((((v1884 * v1894) - (v1885 * v1893)) * v1902) + (((v1885 * v1892) - (v1883 * v1894)) * v1903))) > 0f));
																							let v1914 = ((((((v1886 * v1896) - (v1887 * v1895)) * v1904) + ((((v1887 * v1897) - (v1888 * v1896)) * v1902) + (((v1888 * v1895) - (v1886 * v1897)) * v1903))) > 0f) & v1913);
																							var v1915 = f32();
																							var v1916 = f32();
																							var v1917 = f32();
																							var v1918 = false;
																							var v1919 = true;
																							if (!v1914) {
																								let v1920 = min(max(((-((v1882 * v1891) + ((v1880 * v1889) + (v1881 * v1890)))) / (((v1891 * v1891) + ((v1889 * v1889) + (v1890 * v1890))) + 1e-36f)), 0f), 1f);
																								let v1921 = (v1880 + (v1889 * v1920));
																								let v1922 = (v1881 + (v1890 * v1920));
																								let v1923 = (v1882 + (v1891 * v1920));
																								let v1924 = min(max(((-((v1885 * v1894) + ((v1883 * v1892) + (v1884 * v1893)))) / (((v1894 * v1894) + ((v1892 * v1892) + (v1893 * v1893))) + 1e-36f)), 0f), 1f);
																								let v1925 = (v1883 + (v1892 * v1924));
																								let v1926 = (v1884 + (v1893 * v1924));
																								let v1927 = (v1885 + (v1894 * v1924));
																								let v1928 = (((v1923 * v1923) + ((v1921 * v1921) + (v1922 * v1922))) < ((v1927 * v1927) + ((v1925 * v1925) + (v1926 * v1926))));
																								let v1929 = select(v1925, v1921, v1928);
																								let v1930 = select(v1926, v1922, v1928);
																								let v1931 = select(v1927, v1923, v1928);
																								let v1932 = min(max(((-((v1888 * v1897) + ((v1886 * v1895) + (v1887 * v1896)))) / (((v1897 * v1897) + ((v1895 * v1895) + (v1896 * v1896))) + 1e-36f)), 0f), 1f);
																								let v1933 = (v1886 + (v1895 * v1932));
																								let v1934 = (v1887 + (v1896 * v1932));
																								let v1935 = (v1888 + (v1897 * v1932));
																								let v1936 = (((v1931 * v1931) + ((v1929 * v1929) + (v1930 * v1930))) < ((v1935 * v1935) + ((v1933 * v1933) + (v1934 * v1934))));
																								let v1937 = select(v1933, v1929, v1936);
																								let v1938 = select(v1934, v1930, v1936);
																								let v1939 = select(v1935, v1931, v1936);
																								v1915 = (-v1939);
																								v1916 = (-v1938);
																								v1917 = (-v1937);
																								v1918 = (((v1939 * v1939) + ((v1937 * v1937) + (v1938 * v1938))) < v1820);
																								v1919 = false;
																							}
																							var v1940 = v1915;
																							var v1941 = v1916;
																							var v1942 = v1917;
																							var v1943 = v1918;
																							if v1919 {
																								v1940 = (v1904 * v1906);
																								v1941 = (v1903 * v1906);
																								v1942 = (v1902 * v1906);
																								v1943 = true;
																							}
																							var v1944 = v1815;
																							var v1945 = v1816;
																							var v1946 = v1817;
																							var v1947 = v1818;
																							var v1948 = v1819;
																							var v1949 = v1820;
																							if v1943 {
																								let v1950 = (((v1942 * v1942) + (v1941 * v1941)) + (v1940 * v1940));
																								let v1951 = (v1950 > 1e-24f);
																								v1944 = v1821;
																								v1945 = true;
																								v1946 = select(v1904, v1940, v1951);
																								v1947 = select(v1903, v1941, v1951);
																								v1948 = select(v1902, v1942, v1951);
																								v1949 = v1950;
																							}
																							v1907 = v1944;
																							v1908 = v1945;
																							v1909 = v1946;
																							v1910 = v1947;
																							v1911 = v1948;
																							v1912 = v1949;
																						}
																						v1874 = v1912;
																						v1875 = v1911;
																						v1876 = v1910;
																						v1877 = v1909;
																						v1878 = v1908;
																						v1879 = v1907;
																					}
																					let v1952 = (v1814 + 1u);
																					if (v1952 == v1732) {
																						v1808 = v1874;
																						v1809 = v1875;
																						v1810 = v1876;
																						v1811 = v1877;
																						v1812 = v1878;
																						v1813 = v1879;
																						break;
																					}
																					else {
																						v1801 = v1952;
																						v1802 = v1879;
																						v1803 = v1878;
																						v1804 = v1877;
																						v1805 = v1876;
																						v1806 = v1875;
																						v1807 = v1874;
																						continue;
																					}
																				}
																				v1792 = v1813;
																				v1793 = v1812;
																				v1794 = v1811;
																				v1795 = v1810;
																				v1796 = v1809;
																				v1797 = v1808;
																				v1798 = true;
																			}
																			v1784 = v1798;
																			v1785 = v1797;
																			v1786 = v1796;
																			v1787 = v1795;
																			v1788 = v1794;
																			v1789 = v1793;
																			v1790 = v1792;
																			v1791 = v1729;
																		}
																		var v1953 = u32();
																		var v1954 = u32();
																		var v1955 = f32();
																		var v1956 = true;
																		if (v1730 != 0u) {
																			let v1957 = (v1730 + 4294967295u);
																			let v1958 = stack[v1957 * 2u];
																			let v1959 = stack[v1957 * 2u + 1u];
																			v1953 = v1957;
																			v1954 = v1958;
																			v1955 = bitcast<f32>(v1959);
																			v1956 = false;
																		}
																		if v1956 {
																			v1706 = v1784;
																			v1707 = v1785;
																			v1708 = v1786;
																			v1709 = v1787;
																			v1710 = v1788;
																			v1711 = v1789;
																			v1712 = v1790;
																			v1713 = v1791;
																			break;
																		}
																		else {
																			v1695 = v1784;
																			v1696 = v1785;
																			v1697 = v1786;
																			v1698 = v1787;
																			v1699 = v1788;
																			v1700 = v1789;
																			v1701 = v1790;
																			v1702 = v1955;
																			v1703 = v1954;
																			v1704 = v1791;
																			v1705 = v1953;
																			continue;
																		}
																	}
																	let v1960 = inverseSqrt(((((v1708 * v1708) + (v1709 * v1709)) + (v1710 * v1710)) + 1e-30f));
																	v1652 = v1712;
																	v1653 = (v1710 * v1960);
																	v1654 = (v1709 * v1960);
																	v1655 = (v1708 * v1960);
																	v1656 = select(select(max(sqrt(v1713), v1546), v1546, v1706), sqrt(v1707), v1711);
																}
																var v1961 = v1535;
																var v1962 = false;
																var v1963 = false;
																var v1964 = v1536;
																var v1965 = v1537;
																var v1966 = v1498;
																var v1967 = v1502;
																var v1968 = v1506;
																if (!((v1534 == 0u) & (v1656 <= 0f))) {
																	var v1969 = v1540;
																	var v1970 = v1539;
																	var v1971 = v1538;
																	var v1972 = v1537;
																	var v1973 = v1536;
																	var v1974 = true;
																	var v1975 = false;
																	var v1976 = v1535;
																	if (!(v1656 < min(v873, v1535))) {
																		let v1977 = (v1656 - v870);
																		var v1978 = v1506;
																		var v1979 = v1502;
																		var v1980 = v1498;
																		var v1981 = v1537;
																		var v1982 = v1536;
																		var v1983 = false;
																		var v1984 = false;
																		if (!(v1542 <= max(v1977, 0f))) {
																			var v1985 = v1536;
																			var v1986 = true;
																			var v1987 = false;
																			if (v1534 != 47u) {
																				v1985 = min((v1536 + (max(v1977, (v1656 * 0.5f)) / v1511)), 1f);
																				v1986 = false;
																				v1987 = true;
																			}
																			v1978 = v1540;
																			v1979 = v1539;
																			v1980 = v1538;
																			v1981 = v1536;
																			v1982 = v1985;
																			v1983 = v1986;
																			v1984 = v1987;
																		}
																		v1969 = v1978;
																		v1970 = v1979;
																		v1971 = v1980;
																		v1972 = v1981;
																		v1973 = v1982;
																		v1974 = v1983;
																		v1975 = v1984;
																		v1976 = v1656;
																	}
																	v1961 = v1976;
																	v1962 = v1975;
																	v1963 = v1974;
																	v1964 = v1973;
																	v1965 = v1972;
																	v1966 = v1971;
																	v1967 = v1970;
																	v1968 = v1969;
																}
																if (!v1962) {
																	v1522 = v1961;
																	v1523 = v1963;
																	v1524 = v1964;
																	v1525 = v1965;
																	v1526 = v1966;
																	v1527 = v1967;
																	v1528 = v1968;
																	v1529 = v1652;
																	v1530 = v1653;
																	v1531 = v1654;
																	v1532 = v1655;
																	v1533 = v1656;
																	break;
																}
																else {
																	v1515 = (v1534 + 1u);
																	v1516 = v1961;
																	v1517 = v1964;
																	v1518 = v1965;
																	v1519 = v1966;
																	v1520 = v1967;
																	v1521 = v1968;
																	continue;
																}
															}
															var v1988 = 1f;
															var v1989 = 0f;
															var v1990 = 0f;
															var v1991 = 0f;
															var v1992 = v1526;
															var v1993 = v1527;
															var v1994 = v1528;
															var v1995 = 0u;
															if v1523 {
																var v1996 = f32();
																var v1997 = f32();
																var v1998 = f32();
																var v1999 = f32();
																var v2000 = f32();
																var v2001 = f32();
																var v2002 = true;
																if (!(v1507 == 0f)) {
																	let v2003 = (v28 * (1f - v1524));
																	let v2004 = ((v1483 + (v1508 * v1524)) - (v1533 * v1532));
																	let v2005 = ((v1484 + (v1509 * v1524)) - (v1533 * v1531));
																	let v2006 = ((v1485 + (v1510 * v1524)) - (v1533 * v1530));
																	let v2007 = colliders_[v1085 + 2u];
																	let v2008 = bitcast<f32>(v2007.w);
																	let v2009 = (v2003 + v2008);
																	let v2010 = colliders_[v1085];
																	let v2011 = (v1529 * 3u);
																	let v2012 = v2010.z + v2011;
																	let v2013 = pool_[v2012 * 4u];
																	let v2014 = bitcast<f32>(v2013);
																	let v2015 = pool_[v2012 * 4u + 1u];
																	let v2016 = bitcast<f32>(v2015);
																	let v2017 = pool_[v2012 * 4u + 2u];
																	let v2018 = bitcast<f32>(v2017);
																	let v2019 = pool_[v2012 * 4u + 4u];
																	let v2020 = bitcast<f32>(v2019);
																	let v2021 = pool_[v2012 * 4u + 5u];
																	let v2022 = bitcast<f32>(v2021);
																	let v2023 = pool_[v2012 * 4u + 6u];
																	let v2024 = bitcast<f32>(v2023);
																	let v2025 = pool_[v2012 * 4u + 8u];
																	let v2026 = bitcast<f32>(v2025);
																	let v2027 = pool_[v2012 * 4u + 9u];
																	let v2028 = bitcast<f32>(v2027);
																	let v2029 = pool_[v2012 * 4u + 10u];
																	let v2030 = bitcast<f32>(v2029);
																	let v2031 = (!(v2009 == 0f));
																	var v2032 = v2014;
																	var v2033 = v2016;
																	var v2034 = v2018;
																	var v2035 = v2020;
																	var v2036 = v2022;
																	var v2037 = v2024;
																	var v2038 = v2026;
																	var v2039 = v2028;
																	var v2040 = v2030;
																	if v2031 {
																		let v2041 = colliders_[v1085 + 2u];
																		let v2042 = v2041.x + v2011;
																		let v2043 = pool_[v2042 * 4u];
																		let v2044 = pool_[v2042 * 4u + 1u];
																		let v2045 = pool_[v2042 * 4u + 2u];
																		let v2046 = pool_[v2042 * 4u + 4u];
																		let v2047 = pool_[v2042 * 4u + 5u];
																		let v2048 = pool_[v2042 * 4u + 6u];
																		let v2049 = pool_[v2042 * 4u + 8u];
																		let v2050 = pool_[v2042 * 4u + 9u];
																		let v2051 = pool_[v2042 * 4u + 10u];
																		v2032 = (v2014 - (v2009 * bitcast<f32>(v2043)));
																		v2033 = (v2016 - (v2009 * bitcast<f32>(v2044)));
																		v2034 = (v2018 - (v2009 * bitcast<f32>(v2045)));
																		v2035 = (v2020 - (v2009 * bitcast<f32>(v2046)));
																		v2036 = (v2022 - (v2009 * bitcast<f32>(v2047)));
																		v2037 = (v2024 - (v2009 * bitcast<f32>(v2048)));
																		v2038 = (v2026 - (v2009 * bitcast<f32>(v2049)));
																		v2039 = (v2028 - (v2009 * bitcast<f32>(v2050)));
																		v2040 = (v2030 - (v2009 * bitcast<f32>(v2051)));
																	}
																	let v2052 = colliders_[v1085 + 7u];
																	let v2053 = bitcast<f32>(v2052.y);
																	let v2054 = bitcast<f32>(v2052.z);
																	let v2055 = bitcast<f32>(v2052.w);
																	let v2056 = colliders_[v1085 + 8u];
																	let v2057 = bitcast<f32>(v2056.x);
																	let v2058 = bitcast<f32>(v2056.y);
																	let v2059 = bitcast<f32>(v2056.z);
																	let v2060 = bitcast<f32>(v2056.w);
																	let v2061 = colliders_[v1085 + 9u];
																	let v2062 = bitcast<f32>(v2061.x);
																	let v2063 = bitcast<f32>(v2061.y);
																	let v2064 = (((v2004 * v2053) + (v2005 * v2057)) + (v2006 * v2060));
																	let v2065 = (((v2004 * v2054) + (v2005 * v2058)) + (v2006 * v2062));
																	let v2066 = (((v2004 * v2055) + (v2005 * v2059)) + (v2006 * v2063));
																	let v2067 = (v2035 - v2032);
																	let v2068 = (v2036 - v2033);
																	let v2069 = (v2037 - v2034);
																	let v2070 = (v2038 - v2032);
																	let v2071 = (v2039 - v2033);
																	let v2072 = (v2040 - v2034);
																	let v2073 = ((v2068 * v2072) - (v2069 * v2071));
																	let v2074 = ((v2069 * v2070) - (v2067 * v2072));
																	let v2075 = ((v2067 * v2071) - (v2068 * v2070));
																	let v2076 = (v2032 - v2064);
																	let v2077 = (v2033 - v2065);
																	let v2078 = (v2034 - v2066);
																	let v2079 = (v2035 - v2064);
																	let v2080 = (v2036 - v2065);
																	let v2081 = (v2037 - v2066);
																	let v2082 = (v2038 - v2064);
																	let v2083 = (v2039 - v2065);
																	let v2084 = (v2040 - v2066);
																	let v2085 = max(((v2075 * ((v2079 * v2083) - (v2082 * v2080))) + ((v2073 * ((v2080 * v2084) - (v2083 * v2081))) + (v2074 * ((v2082 * v2081) - (v2079 * v2084))))), 1e-30f);
																	let v2086 = max(((v2075 * ((v2082 * v2077) - (v2076 * v2083))) + ((v2073 * ((v2083 * v2078) - (v2077 * v2084))) + (v2074 * ((v2076 * v2084) - (v2082 * v2078))))), 1e-30f);
																	let v2087 = max(((v2075 * ((v2076 * v2080) - (v2079 * v2077))) + ((v2073 * ((v2077 * v2081) - (v2080 * v2078))) + (v2074 * ((v2079 * v2078) - (v2076 * v2081))))), 1e-30f);
																	let v2088 = (1f / (v2087 + (v2085 + v2086)));
																	let v2089 = (v2085 * v2088);
																	let v2090 = (v2086 * v2088);
																	let v2091 = (v2087 * v2088);
																	let v2092 = colliders_[v1085 + 2u];
																	let v2093 = v2092.x + v2011;
																	let v2094 = pool_[v2093 * 4u];
																	let v2095 = bitcast<f32>(v2094);
																	let v2096 = pool_[v2093 * 4u + 1u];
																	let v2097 = bitcast<f32>(v2096);
																	let v2098 = pool_[v2093 * 4u + 2u];
																	let v2099 = bitcast<f32>(v2098);
																	let v2100 = pool_[v2093 * 4u + 4u];
																	let v2101 = bitcast<f32>(v2100);
																	let v2102 = pool_[v2093 * 4u + 5u];
																	let v2103 = bitcast<f32>(v2102);
																	let v2104 = pool_[v2093 * 4u + 6u];
																	let v2105 = bitcast<f32>(v2104);
																	let v2106 = pool_[v2093 * 4u + 8u];
																	let v2107 = bitcast<f32>(v2106);
																	let v2108 = pool_[v2093 * 4u + 9u];
																	let v2109 = bitcast<f32>(v2108);
																	let v2110 = pool_[v2093 * 4u + 10u];
																	let v2111 = bitcast<f32>(v2110);
																	let v2112 = ((v2107 * v2091) + ((v2095 * v2089) + (v2101 * v2090)));
																	let v2113 = ((v2109 * v2091) + ((v2097 * v2089) + (v2103 * v2090)));
																	let v2114 = ((v2111 * v2091) + ((v2099 * v2089) + (v2105 * v2090)));
																	let v2115 = colliders_[v1085 + 5u];
																	let v2116 = colliders_[v1085 + 6u];
																	let v2117 = (v2004 + (v2003 * (((bitcast<f32>(v2115.x) * v2112) + (bitcast<f32>(v2115.w) * v2113)) + (v2114 * bitcast<f32>(v2116.z)))));
																	let v2118 = (v2005 + (v2003 * (((bitcast<f32>(v2115.y) * v2112) + (bitcast<f32>(v2116.x) * v2113)) + (v2114 * bitcast<f32>(v2116.w)))));
																	let v2119 = (v2006 + (v2003 * (((bitcast<f32>(v2115.z) * v2112) + (bitcast<f32>(v2116.y) * v2113)) + (v2114 * bitcast<f32>(v2052.x)))));
																	var v2120 = v2014;
																	var v2121 = v2016;
																	var v2122 = v2018;
																	var v2123 = v2020;
																	var v2124 = v2022;
																	var v2125 = v2024;
																	var v2126 = v2026;
																	var v2127 = v2028;
																	var v2128 = v2030;
																	if v2031 {
																		v2120 = (v2014 - (v2009 * v2095));
																		v2121 = (v2016 - (v2009 * v2097));
																		v2122 = (v2018 - (v2009 * v2099));
																		v2123 = (v2020 - (v2009 * v2101));
																		v2124 = (v2022 - (v2009 * v2103));
																		v2125 = (v2024 - (v2009 * v2105));
																		v2126 = (v2026 - (v2009 * v2107));
																		v2127 = (v2028 - (v2009 * v2109));
																		v2128 = (v2030 - (v2009 * v2111));
																	}
																	let v2129 = (v2123 - v2120);
																	let v2130 = (v2124 - v2121);
																	let v2131 = (v2125 - v2122);
																	let v2132 = (v2126 - v2120);
																	let v2133 = (v2127 - v2121);
																	let v2134 = (v2128 - v2122);
																	let v2135 = ((v2130 * v2134) - (v2131 * v2133));
																	let v2136 = ((v2131 * v2132) - (v2129 * v2134));
																	let v2137 = ((v2129 * v2133) - (v2130 * v2132));
																	let v2138 = ((v2055 * v2137) + ((v2053 * v2135) + (v2054 * v2136)));
																	let v2139 = ((v2059 * v2137) + ((v2057 * v2135) + (v2058 * v2136)));
																	let v2140 = ((v2063 * v2137) + ((v2060 * v2135) + (v2062 * v2136)));
																	let v2141 = inverseSqrt((((v2140 * v2140) + ((v2138 * v2138) + (v2139 * v2139))) + 1e-30f));
																	let v2142 = (v2141 * v2138);
																	let v2143 = (v2141 * v2139);
																	let v2144 = (v2141 * v2140);
																	var v2145 = v2014;
																	var v2146 = v2016;
																	var v2147 = v2018;
																	var v2148 = v2020;
																	var v2149 = v2022;
																	var v2150 = v2024;
																	var v2151 = v2026;
																	var v2152 = v2028;
																	var v2153 = v2030;
																	if (!(v2008 == 0f)) {
																		v2145 = (v2014 - (v2008 * v2095));
																		v2146 = (v2016 - (v2008 * v2097));
																		v2147 = (v2018 - (v2008 * v2099));
																		v2148 = (v2020 - (v2008 * v2101));
																		v2149 = (v2022 - (v2008 * v2103));
																		v2150 = (v2024 - (v2008 * v2105));
																		v2151 = (v2026 - (v2008 * v2107));
																		v2152 = (v2028 - (v2008 * v2109));
																		v2153 = (v2030 - (v2008 * v2111));
																	}
																	let v2154 = (v2148 - v2145);
																	let v2155 = (v2149 - v2146);
																	let v2156 = (v2150 - v2147);
																	let v2157 = (v2151 - v2145);
																	let v2158 = (v2152 - v2146);
																	let v2159 = (v2153 - v2147);
																	let v2160 = ((v2155 * v2159) - (v2156 * v2158));
																	let v2161 = ((v2156 * v2157) - (v2154 * v2159));
																	let v2162 = ((v2154 * v2158) - (v2155 * v2157));
																	let v2163 = ((v2055 * v2162) + ((v2053 * v2160) + (v2054 * v2161)));
																	let v2164 = ((v2059 * v2162) + ((v2057 * v2160) + (v2058 * v2161)));
																	let v2165 = ((v2063 * v2162) + ((v2060 * v2160) + (v2062 * v2161)));
																	let v2166 = inverseSqrt((((v2165 * v2165) + ((v2163 * v2163) + (v2164 * v2164))) + 1e-30f));
																	let v2167 = (v2166 * v2163);
																	let v2168 = (v2166 * v2164);
																	let v2169 = (v2166 * v2165);
																	let v2170 = ((v2143 * v2169) - (v2144 * v2168));
																	let v2171 = ((v2144 * v2167) - (v2142 * v2169));
																	let v2172 = ((v2142 * v2168) - (v2143 * v2167));
																	let v2173 = ((v1530 * v2171) - (v1531 * v2172));
																	let v2174 = ((v1532 * v2172) - (v1530 * v2170));
																	let v2175 = ((v1531 * v2170) - (v1532 * v2171));
																	let v2176 = (1f / max((((v2144 * v2169) + ((v2142 * v2167) + (v2143 * v2168))) + 1f), 0.001f));
																	let v2177 = ((v1532 + v2173) + (((v2171 * v2175) - (v2172 * v2174)) * v2176));
																	let v2178 = ((v1531 + v2174) + (((v2172 * v2173) - (v2170 * v2175)) * v2176));
																	let v2179 = ((v1530 + v2175) + (((v2170 * v2174) - (v2171 * v2173)) * v2176));
																	let v2180 = inverseSqrt((((v2179 * v2179) + ((v2177 * v2177) + (v2178 * v2178))) + 1e-30f));
																	let v2181 = (v2180 * v2177);
																	let v2182 = (v2180 * v2178);
																	let v2183 = (v2180 * v2179);
																	let v2184 = max(min(v870, v1522), v1533);
																	v1996 = (v2119 + (v2184 * v2183));
																	v1997 = (v2118 + (v2184 * v2182));
																	v1998 = (v2117 + (v2184 * v2181));
																	v1999 = v2183;
																	v2000 = v2182;
																	v2001 = v2181;
																	v2002 = false;
																}
																var v2185 = v1996;
																var v2186 = v1997;
																var v2187 = v1998;
																var v2188 = v1999;
																var v2189 = v2000;
																var v2190 = v2001;
																if v2002 {
																	let v2191 = (v1533 < v1522);
																	v2185 = (v1485 + (v1510 * v1525));
																	v2186 = (v1484 + (v1509 * v1525));
																	v2187 = (v1483 + (v1508 * v1525));
																	v2188 = select(0f, v1530, v2191);
																	v2189 = select(0f, v1531, v2191);
																	v2190 = select(0f, v1532, v2191);
																}
																v1988 = v1525;
																v1989 = v2190;
																v1990 = v2189;
																v1991 = v2188;
																v1992 = v2187;
																v1993 = v2186;
																v1994 = v2185;
																v1995 = v1529;
															}
															var v2192 = v1029;
															var v2193 = v1030;
															var v2194 = v1031;
															var v2195 = v1032;
															var v2196 = v1033;
															var v2197 = v1034;
															var v2198 = v1035;
															var v2199 = v1036;
															var v2200 = v1037;
															if (!(v1988 >= v1036)) {
																v2192 = v1995;
																v2193 = (v1490 + (((v1497 * v1992) + (v1501 * v1993)) + (v1505 * v1994)));
																v2194 = (v1489 + (((v1495 * v1992) + (v1500 * v1993)) + (v1504 * v1994)));
																v2195 = (v1487 + (((v1494 * v1992) + (v1499 * v1993)) + (v1503 * v1994)));
																v2196 = (((v1497 * v1989) + (v1501 * v1990)) + (v1505 * v1991));
																v2197 = (((v1495 * v1989) + (v1500 * v1990)) + (v1504 * v1991));
																v2198 = (((v1494 * v1989) + (v1499 * v1990)) + (v1503 * v1991));
																v2199 = v1988;
																v2200 = v1038;
															}
															v1467 = v2192;
															v1468 = v2193;
															v1469 = v2194;
															v1470 = v2195;
															v1471 = v2196;
															v1472 = v2197;
															v1473 = v2198;
															v1474 = v2199;
															v1475 = v2200;
														}
														v1434 = v1467;
														v1435 = v1468;
														v1436 = v1469;
														v1437 = v1470;
														v1438 = v1471;
														v1439 = v1472;
														v1440 = v1473;
														v1441 = v1474;
														v1442 = v1475;
													}
													v1076 = v1442;
													v1077 = v1441;
													v1078 = v1440;
													v1079 = v1439;
													v1080 = v1438;
													v1081 = v1437;
													v1082 = v1436;
													v1083 = v1435;
													v1084 = v1434;
												}
												let v2201 = (v1028 + 1u);
												if (v2201 == v968) {
													v1019 = v1076;
													v1020 = v1077;
													v1021 = v1078;
													v1022 = v1079;
													v1023 = v1080;
													v1024 = v1081;
													v1025 = v1082;
													v1026 = v1083;
													v1027 = v1084;
													break;
												}
												else {
													v1009 = v2201;
													v1010 = v1084;
													v1011 = v1083;
													v1012 = v1082;
													v1013 = v1081;
													v1014 = v1080;
													v1015 = v1079;
													v1016 = v1078;
													v1017 = v1077;
													v1018 = v1076;
													continue;
												}
											}
											v999 = v1027;
											v1000 = v1026;
											v1001 = v1025;
											v1002 = v1024;
											v1003 = v1023;
											v1004 = v1022;
											v1005 = v1021;
											v1006 = v1020;
											v1007 = v1019;
										}
										var v2202 = u32();
										var v2203 = u32();
										var v2204 = f32();
										var v2205 = true;
										if (v966 != 0u) {
											let v2206 = (v966 + 4294967295u);
											let v2207 = stack[v2206 * 2u + 64u];
											let v2208 = stack[v2206 * 2u + 65u];
											v2202 = v2206;
											v2203 = v2207;
											v2204 = bitcast<f32>(v2208);
											v2205 = false;
										}
										if v2205 {
											v943 = v999;
											v944 = v1000;
											v945 = v1001;
											v946 = v1002;
											v947 = v1003;
											v948 = v1004;
											v949 = v1005;
											v950 = v1007;
											break;
										}
										else {
											v931 = v1007;
											v932 = v1006;
											v933 = v1005;
											v934 = v1004;
											v935 = v1003;
											v936 = v1002;
											v937 = v1001;
											v938 = v1000;
											v939 = v999;
											v940 = v2204;
											v941 = v2203;
											v942 = v2202;
											continue;
										}
									}
									v915 = ((((v943 << 12u) | v950) >> 12u) * 3u);
									v916 = v944;
									v917 = v945;
									v918 = v946;
									v919 = v947;
									v920 = v948;
									v921 = v949;
									v922 = v950;
								}
								v904 = v922;
								v905 = v921;
								v906 = v920;
								v907 = v919;
								v908 = v918;
								v909 = v917;
								v910 = v916;
								v911 = v915;
							}
							var v2209 = 2u;
							var v2210 = false;
							var v2211 = v891;
							var v2212 = v892;
							var v2213 = v893;
							var v2214 = v894;
							var v2215 = v895;
							var v2216 = v896;
							var v2217 = v897;
							if (v904 != 4294967295u) {
								let v2218 = (v904 & 4095u);
								let v2219 = v22 + v2218 * 27u;
								let v2220 = colliders_[v2219 + 22u];
								let v2221 = colliders_[v2219 + 23u];
								let v2222 = bitcast<f32>(v2221.y);
								let v2223 = bitcast<f32>(v2221.z);
								let v2224 = bitcast<f32>(v2221.w);
								let v2225 = colliders_[v2219 + 21u];
								let v2226 = (v908 - bitcast<f32>(v2225.w));
								let v2227 = (v909 - bitcast<f32>(v2220.x));
								let v2228 = (v910 - bitcast<f32>(v2220.y));
								let v2229 = (bitcast<f32>(v2220.z) + ((v2223 * v2228) - (v2224 * v2227)));
								let v2230 = (bitcast<f32>(v2220.w) + ((v2224 * v2226) - (v2222 * v2228)));
								let v2231 = (bitcast<f32>(v2221.x) + ((v2222 * v2227) - (v2223 * v2226)));
								let v2232 = colliders_[v2219 + 2u];
								var v2233 = 0f;
								var v2234 = 0f;
								var v2235 = 0f;
								if (!(bitcast<f32>(v2232.z) == 0f)) {
									let v2236 = colliders_[v2219 + 19u];
									let v2237 = bitcast<f32>(v2236.z);
									let v2238 = bitcast<f32>(v2236.w);
									let v2239 = colliders_[v2219 + 20u];
									let v2240 = bitcast<f32>(v2239.x);
									let v2241 = (((v2226 * v2237) + (v2227 * v2238)) + (v2228 * v2240));
									let v2242 = bitcast<f32>(v2239.y);
									let v2243 = bitcast<f32>(v2239.z);
									let v2244 = bitcast<f32>(v2239.w);
									let v2245 = (((v2226 * v2242) + (v2227 * v2243)) + (v2228 * v2244));
									let v2246 = colliders_[v2219 + 21u];
									let v2247 = bitcast<f32>(v2246.x);
									let v2248 = bitcast<f32>(v2246.y);
									let v2249 = bitcast<f32>(v2246.z);
									let v2250 = (((v2226 * v2247) + (v2227 * v2248)) + (v2228 * v2249));
									let v2251 = colliders_[v2219 + 2u];
									let v2252 = bitcast<f32>(v2251.w);
									let v2253 = colliders_[v2219];
									let v2254 = v2253.z + v911;
									let v2255 = pool_[v2254 * 4u];
									let v2256 = bitcast<f32>(v2255);
									let v2257 = pool_[v2254 * 4u + 1u];
									let v2258 = bitcast<f32>(v2257);
									let v2259 = pool_[v2254 * 4u + 2u];
									let v2260 = bitcast<f32>(v2259);
									let v2261 = pool_[v2254 * 4u + 4u];
									let v2262 = bitcast<f32>(v2261);
									let v2263 = pool_[v2254 * 4u + 5u];
									let v2264 = bitcast<f32>(v2263);
									let v2265 = pool_[v2254 * 4u + 6u];
									let v2266 = bitcast<f32>(v2265);
									let v2267 = pool_[v2254 * 4u + 8u];
									let v2268 = bitcast<f32>(v2267);
									let v2269 = pool_[v2254 * 4u + 9u];
									let v2270 = bitcast<f32>(v2269);
									let v2271 = pool_[v2254 * 4u + 10u];
									let v2272 = bitcast<f32>(v2271);
									var v2273 = v2256;
									var v2274 = v2258;
									var v2275 = v2260;
									var v2276 = v2262;
									var v2277 = v2264;
									var v2278 = v2266;
									var v2279 = v2268;
									var v2280 = v2270;
									var v2281 = v2272;
									if (!(v2252 == 0f)) {
										let v2282 = colliders_[v2219 + 2u];
										let v2283 = v2282.x + v911;
										let v2284 = pool_[v2283 * 4u];
										let v2285 = pool_[v2283 * 4u + 1u];
										let v2286 = pool_[v2283 * 4u + 2u];
										let v2287 = pool_[v2283 * 4u + 4u];
										let v2288 = pool_[v2283 * 4u + 5u];
										let v2289 = pool_[v2283 * 4u + 6u];
										let v2290 = pool_[v2283 * 4u + 8u];
										let v2291 = pool_[v2283 * 4u + 9u];
										let v2292 = pool_[v2283 * 4u + 10u];
										v2273 = (v2256 - (v2252 * bitcast<f32>(v2284)));
										v2274 = (v2258 - (v2252 * bitcast<f32>(v2285)));
										v2275 = (v2260 - (v2252 * bitcast<f32>(v2286)));
										v2276 = (v2262 - (v2252 * bitcast<f32>(v2287)));
										v2277 = (v2264 - (v2252 * bitcast<f32>(v2288)));
										v2278 = (v2266 - (v2252 * bitcast<f32>(v2289)));
										v2279 = (v2268 - (v2252 * bitcast<f32>(v2290)));
										v2280 = (v2270 - (v2252 * bitcast<f32>(v2291)));
										v2281 = (v2272 - (v2252 * bitcast<f32>(v2292)));
									}
									let v2293 = colliders_[v2219 + 7u];
									let v2294 = colliders_[v2219 + 8u];
									let v2295 = colliders_[v2219 + 9u];
									let v2296 = (((v2241 * bitcast<f32>(v2293.y)) + (v2245 * bitcast<f32>(v2294.x))) + (v2250 * bitcast<f32>(v2294.w)));
									let v2297 = (((v2241 * bitcast<f32>(v2293.z)) + (v2245 * bitcast<f32>(v2294.y))) + (v2250 * bitcast<f32>(v2295.x)));
									let v2298 = (((v2241 * bitcast<f32>(v2293.w)) + (v2245 * bitcast<f32>(v2294.z))) + (v2250 * bitcast<f32>(v2295.y)));
									let v2299 = (v2276 - v2273);
									let v2300 = (v2277 - v2274);
									let v2301 = (v2278 - v2275);
									let v2302 = (v2279 - v2273);
									let v2303 = (v2280 - v2274);
									let v2304 = (v2281 - v2275);
									let v2305 = ((v2300 * v2304) - (v2301 * v2303));
									let v2306 = ((v2301 * v2302) - (v2299 * v2304));
									let v2307 = ((v2299 * v2303) - (v2300 * v2302));
									let v2308 = (v2273 - v2296);
									let v2309 = (v2274 - v2297);
									let v2310 = (v2275 - v2298);
									let v2311 = (v2276 - v2296);
									let v2312 = (v2277 - v2297);
									let v2313 = (v2278 - v2298);
									let v2314 = (v2279 - v2296);
									let v2315 = (v2280 - v2297);
									let v2316 = (v2281 - v2298);
									let v2317 = max(((v2307 * ((v2311 * v2315) - (v2314 * v2312))) + ((v2305 * ((v2312 * v2316) - (v2315 * v2313))) + (v2306 * ((v2314 * v2313) - (v2311 * v2316))))), 1e-30f);
									let v2318 = max(((v2307 * ((v2314 * v2309) - (v2308 * v2315))) + ((v2305 * ((v2315 * v2310) - (v2309 * v2316))) + (v2306 * ((v2308 * v2316) - (v2314 * v2310))))), 1e-30f);
									let v2319 = max(((v2307 * ((v2308 * v2312) - (v2311 * v2309))) + ((v2305 * ((v2309 * v2313) - (v2312 * v2310))) + (v2306 * ((v2311 * v2310) - (v2308 * v2313))))), 1e-30f);
									let v2320 = (1f / (v2319 + (v2317 + v2318)));
									let v2321 = (v2317 * v2320);
									let v2322 = (v2318 * v2320);
									let v2323 = (v2319 * v2320);
									let v2324 = colliders_[v2219 + 2u];
									let v2325 = v2324.x + v911;
									let v2326 = pool_[v2325 * 4u];
									let v2327 = pool_[v2325 * 4u + 1u];
									let v2328 = pool_[v2325 * 4u + 2u];
									let v2329 = pool_[v2325 * 4u + 4u];
									let v2330 = pool_[v2325 * 4u + 5u];
									let v2331 = pool_[v2325 * 4u + 6u];
									let v2332 = pool_[v2325 * 4u + 8u];
									let v2333 = pool_[v2325 * 4u + 9u];
									let v2334 = pool_[v2325 * 4u + 10u];
									let v2335 = ((bitcast<f32>(v2332) * v2323) + ((bitcast<f32>(v2326) * v2321) + (bitcast<f32>(v2329) * v2322)));
									let v2336 = ((bitcast<f32>(v2333) * v2323) + ((bitcast<f32>(v2327) * v2321) + (bitcast<f32>(v2330) * v2322)));
									let v2337 = ((bitcast<f32>(v2334) * v2323) + ((bitcast<f32>(v2328) * v2321) + (bitcast<f32>(v2331) * v2322)));
									let v2338 = colliders_[v2219 + 5u];
									let v2339 = colliders_[v2219 + 6u];
									let v2340 = (((bitcast<f32>(v2338.x) * v2335) + (bitcast<f32>(v2338.w) * v2336)) + (v2337 * bitcast<f32>(v2339.z)));
									let v2341 = (((bitcast<f32>(v2338.y) * v2335) + (bitcast<f32>(v2339.x) * v2336)) + (v2337 * bitcast<f32>(v2339.w)));
									let v2342 = (((bitcast<f32>(v2338.z) * v2335) + (bitcast<f32>(v2339.y) * v2336)) + (v2337 * bitcast<f32>(v2293.x)));
									v2233 = (((v2240 * v2340) + (v2244 * v2341)) + (v2249 * v2342));
									v2234 = (((v2238 * v2340) + (v2243 * v2341)) + (v2248 * v2342));
									v2235 = (((v2237 * v2340) + (v2242 * v2341)) + (v2247 * v2342));
								}
								let v2343 = (v893 - (v2229 + v2235));
								let v2344 = (v892 - (v2230 + v2234));
								let v2345 = (v891 - (v2231 + v2233));
								let v2346 = (((v905 * v2343) + (v906 * v2344)) + (v907 * v2345));
								var v2347 = v891;
								var v2348 = v892;
								var v2349 = v893;
								if (!(v2346 >= 0f)) {
									let v2350 = colliders_[v2219 + 24u];
									let v2351 = ((max(bitcast<f32>(v2350.y), 0f) + 1f) * (-v2346));
									let v2352 = (v2343 - (v905 * v2346));
									let v2353 = (v2344 - (v906 * v2346));
									let v2354 = (v2345 - (v907 * v2346));
									let v2355 = (max(bitcast<f32>(v2350.x), 0f) * v2351);
									let v2356 = ((v2354 * v2354) + ((v2352 * v2352) + (v2353 * v2353)));
									var v2357 = v2352;
									var v2358 = v2353;
									var v2359 = v2354;
									if (v2356 > (v2355 * v2355)) {
										let v2360 = (v2355 * inverseSqrt(v2356));
										v2357 = (v2352 * v2360);
										v2358 = (v2353 * v2360);
										v2359 = (v2354 * v2360);
									}
									let v2361 = ((v905 * v2351) - v2357);
									let v2362 = ((v906 * v2351) - v2358);
									let v2363 = ((v907 * v2351) - v2359);
									let v2364 = (v893 + v2361);
									let v2365 = (v892 + v2362);
									let v2366 = (v891 + v2363);
									let v2367 = (((v2361 * v2361) + (v2362 * v2362)) + (v2363 * v2363));
									if (!(v2367 == 0f)) {
										let v2368 = (v171 * v2361);
										let v2369 = (v171 * v2362);
										let v2370 = (v171 * v2363);
										let v2371 = colliders_[v2219 + 24u];
										let v2372 = bitcast<f32>(v2371.z);
										if (!(v2372 == 0f)) {
											if (!((((v2368 * v2368) + (v2369 * v2369)) + (v2370 * v2370)) == 0f)) {
												let v2373 = (1f / v2372);
												let v2374 = (((v2228 * v2369) - (v2227 * v2370)) * v2373);
												let v2375 = (((v2226 * v2370) - (v2228 * v2368)) * v2373);
												let v2376 = (((v2227 * v2368) - (v2226 * v2369)) * v2373);
												let v2377 = v27 * 2u + v2218 * 31u;
												let v2378 = wide_from_float(min(max((v2368 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2379 = u32(atomicAdd(&impulse_sums_[v2377 * 2u], u32(v2378.x)));
												let v2380 = (u32((v2379 > (v2378.x ^ 4294967295u))) + vec2u(v2378.y >> 0u, 0u).x);
												if (v2380 != 0u) {
													atomicAdd(&impulse_sums_[v2377 * 2u + 1u], u32(v2380));
												}
												let v2381 = wide_from_float(min(max((v2369 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2382 = u32(atomicAdd(&impulse_sums_[v2377 * 2u + 2u], u32(v2381.x)));
												let v2383 = (u32((v2382 > (v2381.x ^ 4294967295u))) + vec2u(v2381.y >> 0u, 0u).x);
												if (v2383 != 0u) {
													atomicAdd(&impulse_sums_[v2377 * 2u + 3u], u32(v2383));
												}
												let v2384 = wide_from_float(min(max((v2370 * (-16777216f)), (-1e+15f)), 1e+15f));
												let v2385 = u32(atomicAdd(&impulse_sums_[v2377 * 2u + 4u], u32(v2384.x)));
												let v2386 = (u32((v2385 > (v2384.x ^ 4294967295u))) + vec2u(v2384.y >> 0u, 0u).x);
												if (v2386 != 0u) {
													atomicAdd(&impulse_sums_[v2377 * 2u + 5u], u32(v2386));
												}
												let v2387 = wide_from_float(min(max((v2374 * 16777216f), (-1e+15f)), 1e+15f));
												let v2388 = u32(atomicAdd(&impulse_sums_[v2377 * 2u + 6u], u32(v2387.x)));
												let v2389 = (u32((v2388 > (v2387.x ^ 4294967295u))) + vec2u(v2387.y >> 0u, 0u).x);
												if (v2389 != 0u) {
													atomicAdd(&impulse_sums_[v2377 * 2u + 7u], u32(v2389));
												}
												let v2390 = wide_from_float(min(max((v2375 * 16777216f), (-1e+15f)), 1e+15f));
												let v2391 = u32(atomicAdd(&impulse_sums_[v2377 * 2u + 8u], u32(v2390.x)));
												let v2392 = (u32((v2391 > (v2390.x ^ 4294967295u))) + vec2u(v2390.y >> 0u, 0u).x);
												if (v2392 != 0u) {
													atomicAdd(&impulse_sums_[v2377 * 2u + 9u], u32(v2392));
												}
												let v2393 = wide_from_float(min(max((v2376 * 16777216f), (-1e+15f)), 1e+15f));
												let v2394 = u32(atomicAdd(&impulse_sums_[v2377 * 2u + 10u], u32(v2393.x)));
												let v2395 = (u32((v2394 > (v2393.x ^ 4294967295u))) + vec2u(v2393.y >> 0u, 0u).x);
												if (v2395 != 0u) {
													atomicAdd(&impulse_sums_[v2377 * 2u + 11u], u32(v2395));
												}
											}
										}
										let v2396 = inverseSqrt((v2367 + 1e-30f));
										let v2397 = colliders_[v2219 + 24u];
										if (v2397.w != 4294967295u) {
											let v2398 = (v2363 * v2396);
											let v2399 = (v2362 * v2396);
											let v2400 = (v2361 * v2396);
											let v2401 = v24 * 2u + v2397.w * 77u;
											let v2402 = bodies_[v2401 + 4u];
											let v2403 = bodies_[v2401 + 5u];
											let v2404 = (v908 - bitcast<f32>(v2402.y));
											let v2405 = (v909 - bitcast<f32>(v2403.x));
											let v2406 = (v910 - bitcast<f32>(v2403.y));
											let v2407 = ((v2398 * v2405) - (v2399 * v2406));
											let v2408 = ((v2400 * v2406) - (v2398 * v2404));
											let v2409 = ((v2399 * v2404) - (v2400 * v2405));
											let v2410 = bodies_[v2401 + 66u];
											let v2411 = bodies_[v2401 + 67u];
											let v2412 = bodies_[v2401 + 68u];
											let v2413 = bodies_[v2401 + 69u];
											let v2414 = bodies_[v2401 + 70u];
											let v2415 = ((v2407 * (((bitcast<f32>(v2410.y) * v2407) + (v2408 * bitcast<f32>(v2412.x))) + (v2409 * bitcast<f32>(v2413.y)))) + (v2408 * (((bitcast<f32>(v2411.x) * v2407) + (v2408 * bitcast<f32>(v2412.y))) + (v2409 * bitcast<f32>(v2414.x)))));
											let v2416 = v27 * 2u + v2218 * 31u;
											let v2417 = ((v171 * (bitcast<f32>(v2410.x) + (v2415 + (v2409 * (((v2407 * bitcast<f32>(v2411.y)) + (v2408 * bitcast<f32>(v2413.x))) + (v2409 * bitcast<f32>(v2414.y))))))) * 16777216f);
											let v2418 = wide_from_float(min(max(v2417, (-1e+15f)), 1e+15f));
											let v2419 = u32(atomicAdd(&impulse_sums_[v2416 * 2u + 12u], u32(v2418.x)));
											let v2420 = (u32((v2419 > (v2418.x ^ 4294967295u))) + vec2u(v2418.y >> 0u, 0u).x);
											if (v2420 != 0u) {
												atomicAdd(&impulse_sums_[v2416 * 2u + 13u], u32(v2420));
											}
										}
									}
									v2347 = v2366;
									v2348 = v2365;
									v2349 = v2364;
								}
								let v2421 = v22 + v904 * 27u;
								let v2422 = colliders_[v2421 + 22u];
								let v2423 = bitcast<f32>(v2422.z);
								let v2424 = bitcast<f32>(v2422.w);
								let v2425 = colliders_[v2421 + 23u];
								let v2426 = bitcast<f32>(v2425.x);
								let v2427 = bitcast<f32>(v2425.y);
								let v2428 = bitcast<f32>(v2425.z);
								let v2429 = bitcast<f32>(v2425.w);
								let v2430 = colliders_[v2421 + 2u];
								let v2431 = colliders_[v2421 + 24u];
								let v2432 = ((v2431.w == 4294967295u) & ((bitcast<f32>(v2430.z) + ((((v2423 * v2423) + (v2424 * v2424)) + (v2426 * v2426)) + (((v2427 * v2427) + (v2428 * v2428)) + (v2429 * v2429)))) == 0f));
								var v2433 = 1u;
								var v2434 = false;
								var v2435 = v897;
								if (!v2432) {
									let v2436 = colliders_[v2421 + 26u];
									let v2437 = bitcast<f32>(v2436.y);
									let v2438 = bitcast<f32>(v2436.z);
									let v2439 = bitcast<f32>(v2436.w);
									let v2440 = (((v2437 * v2437) + (v2438 * v2438)) + (v2439 * v2439));
									var v2441 = 1u;
									var v2442 = false;
									var v2443 = v897;
									if (!((v2440 > 0f) & (sqrt(v2440) == 3e+38f))) {
										v2441 = 0u;
										v2442 = true;
										v2443 = v904;
									}
									v2433 = v2441;
									v2434 = v2442;
									v2435 = v2443;
								}
								v2209 = v2433;
								v2210 = v2434;
								v2211 = v2347;
								v2212 = v2348;
								v2213 = v2349;
								v2214 = v910;
								v2215 = v909;
								v2216 = v908;
								v2217 = v2435;
							}
							var v2444 = u32();
							var v2445 = v2209;
							var v2446 = true;
							if v2210 {
								let v2447 = (v890 + 1u);
								v2444 = v2447;
								v2445 = 2u;
								v2446 = (v2447 == 4u);
							}
							if v2446 {
								v882 = v2445;
								v883 = v2211;
								v884 = v2212;
								v885 = v2213;
								v886 = v2214;
								v887 = v2215;
								v888 = v2216;
								v889 = v2217;
								break;
							}
							else {
								v874 = v2444;
								v875 = v2211;
								v876 = v2212;
								v877 = v2213;
								v878 = v2214;
								v879 = v2215;
								v880 = v2216;
								v881 = v2217;
								continue;
							}
						}
						var v2448 = v883;
						var v2449 = v884;
						var v2450 = v885;
						var v2451 = v886;
						var v2452 = v887;
						var v2453 = v888;
						if (!select((v889 == 4294967295u), true, (v882 != 2u))) {
							var v2454 = v883;
							var v2455 = v884;
							var v2456 = v885;
							var v2457 = v886;
							var v2458 = v887;
							var v2459 = v888;
							if v33 {
								var v2460 = v48;
								var v2461 = v47;
								var v2462 = v46;
								var v2463 = v55;
								var v2464 = v56;
								var v2465 = v57;
								var v2466 = v64;
								var v2467 = v65;
								var v2468 = v66;
								if v38 {
									v2460 = v137;
									v2461 = v136;
									v2462 = v135;
									v2463 = v138;
									v2464 = v139;
									v2465 = v140;
									v2466 = v141;
									v2467 = v142;
									v2468 = v143;
								}
								let v2469 = (v888 - v79);
								let v2470 = (v887 - v80);
								let v2471 = (v886 - v81);
								let v2472 = ((v2471 * v2460) + ((v2470 * v2461) + (v2469 * v2462)));
								let v2473 = (((v2469 * v2463) + (v2470 * v2464)) + (v2471 * v2465));
								let v2474 = (((v2469 * v2466) + (v2470 * v2467)) + (v2471 * v2468));
								let v2475 = max((v82 - v870), 0f);
								let v2476 = max((v83 - v870), 0f);
								let v2477 = max((v84 - v870), 0f);
								var v2478 = v883;
								var v2479 = v884;
								var v2480 = v885;
								var v2481 = v886;
								var v2482 = v887;
								var v2483 = v888;
								if (((!(abs(v2472) <= v2475)) | (!(abs(v2473) <= v2476))) | (!(abs(v2474) <= v2477))) {
									let v2484 = min(max(v2472, (-v2475)), v2475);
									let v2485 = min(max(v2473, (-v2476)), v2476);
									let v2486 = min(max(v2474, (-v2477)), v2477);
									let v2487 = (((v2462 * v2484) + (v2463 * v2485)) + (v2466 * v2486));
									let v2488 = (((v2461 * v2484) + (v2464 * v2485)) + (v2467 * v2486));
									let v2489 = (((v2460 * v2484) + (v2465 * v2485)) + (v2468 * v2486));
									let v2490 = (v76 + ((v35 * v2489) - (v36 * v2488)));
									let v2491 = (v77 + ((v36 * v2487) - (v34 * v2489)));
									let v2492 = (v78 + ((v34 * v2488) - (v35 * v2487)));
									let v2493 = (v885 - v2490);
									let v2494 = (v884 - v2491);
									let v2495 = (v883 - v2492);
									let v2496 = (select((-0f), 1f, (v2484 == v2472)) * ((v2460 * v2495) + ((v2462 * v2493) + (v2461 * v2494))));
									let v2497 = (select((-0f), 1f, (v2485 == v2473)) * ((v2465 * v2495) + ((v2463 * v2493) + (v2464 * v2494))));
									let v2498 = (select((-0f), 1f, (v2486 == v2474)) * ((v2468 * v2495) + ((v2466 * v2493) + (v2467 * v2494))));
									v2478 = (v2492 + ((v2468 * v2498) + ((v2460 * v2496) + (v2465 * v2497))));
									v2479 = (v2491 + ((v2467 * v2498) + ((v2461 * v2496) + (v2464 * v2497))));
									v2480 = (v2490 + ((v2466 * v2498) + ((v2462 * v2496) + (v2463 * v2497))));
									v2481 = (v81 + v2489);
									v2482 = (v80 + v2488);
									v2483 = (v79 + v2487);
								}
								v2454 = v2478;
								v2455 = v2479;
								v2456 = v2480;
								v2457 = v2481;
								v2458 = v2482;
								v2459 = v2483;
							}
							v2448 = v2454;
							v2449 = v2455;
							v2450 = v2456;
							v2451 = v2457;
							v2452 = v2458;
							v2453 = v2459;
						}
						v864 = v2448;
						v865 = v2449;
						v866 = v2450;
						v867 = v2451;
						v868 = v2452;
						v869 = v2453;
					}
					var v2499 = v866;
					var v2500 = v865;
					var v2501 = v864;
					if v172 {
						let v2502 = contacts_[v155];
						var v2503 = v864;
						var v2504 = v865;
						var v2505 = v866;
						if (!(bitcast<f32>(v2502.w) > v96)) {
							var v2506 = u32();
							var v2507 = f32();
							var v2508 = f32();
							var v2509 = f32();
							var v2510 = true;
							if v33 {
								var v2511 = v48;
								var v2512 = v47;
								var v2513 = v46;
								var v2514 = v55;
								var v2515 = v56;
								var v2516 = v57;
								var v2517 = v64;
								var v2518 = v65;
								var v2519 = v66;
								if v98 {
									v2511 = v114;
									v2512 = v113;
									v2513 = v112;
									v2514 = v115;
									v2515 = v116;
									v2516 = v117;
									v2517 = v118;
									v2518 = v119;
									v2519 = v120;
								}
								let v2520 = (v162 - v101);
								let v2521 = (v163 - v102);
								let v2522 = (v164 - v103);
								let v2523 = ((v2522 * v2511) + ((v2521 * v2512) + (v2520 * v2513)));
								let v2524 = (((v2520 * v2514) + (v2521 * v2515)) + (v2522 * v2516));
								let v2525 = (((v2520 * v2517) + (v2521 * v2518)) + (v2522 * v2519));
								var v2526 = 0u;
								if (max(max((abs(v2523) - v104), (abs(v2524) - v105)), (abs(v2525) - v106)) > 0f) {
									let v2527 = (((select(0u, 2u, (v2525 > v106)) | u32((v2525 < v109))) << 4u) | (((select(0u, 2u, (v2524 > v105)) | u32((v2524 < v108))) << 2u) | (select(0u, 2u, (v2523 > v104)) | u32((v2523 < v107)))));
									v2526 = v2527;
								}
								v2506 = v2526;
								v2507 = v2520;
								v2508 = v2521;
								v2509 = v2522;
								v2510 = false;
							}
							var v2528 = v2509;
							var v2529 = v2508;
							var v2530 = v2507;
							var v2531 = v2506;
							if v2510 {
								v2528 = (v164 - v103);
								v2529 = (v163 - v102);
								v2530 = (v162 - v101);
								v2531 = 0u;
							}
							let v2532 = (v2531 != 0u);
							var v2533 = 0u;
							var v2534 = false;
							var v2535 = 0u;
							var v2536 = u32();
							var v2537 = bool();
							loop {
								let v2538 = v2533;
								let v2539 = v2534;
								let v2540 = v2535;
								let v2541 = v155 + (v2538 * v154) * 2u;
								let v2542 = contacts_[v2541];
								let v2543 = bitcast<f32>(v2542.x);
								let v2544 = bitcast<f32>(v2542.y);
								let v2545 = bitcast<f32>(v2542.z);
								let v2546 = bitcast<f32>(v2542.w);
								let v2547 = contacts_[v2541 + 1u];
								var v2548 = v2540;
								var v2549 = v2539;
								if v2532 {
									var v2550 = v48;
									var v2551 = v47;
									var v2552 = v46;
									var v2553 = v55;
									var v2554 = v56;
									var v2555 = v57;
									var v2556 = v64;
									var v2557 = v65;
									var v2558 = v66;
									if v98 {
										v2550 = v114;
										v2551 = v113;
										v2552 = v112;
										v2553 = v115;
										v2554 = v116;
										v2555 = v117;
										v2556 = v118;
										v2557 = v119;
										v2558 = v120;
									}
									let v2559 = ((v2528 * v2550) + ((v2529 * v2551) + (v2530 * v2552)));
									let v2560 = (((v2530 * v2553) + (v2529 * v2554)) + (v2528 * v2555));
									let v2561 = (((v2530 * v2556) + (v2529 * v2557)) + (v2528 * v2558));
									var v2562 = v2531;
									var v2563 = v2539;
									var v2564 = v2540;
									var v2565 = u32();
									var v2566 = bool();
									loop {
										let v2567 = v2562;
										let v2568 = v2563;
										let v2569 = v2564;
										let v2570 = countTrailingZeros(v2567);
										let v2571 = select(0f, 1f, (v2570 < 2u));
										let v2572 = select(0f, 1f, ((v2570 & 30u) == 2u));
										let v2573 = select(0f, 1f, (v2570 > 3u));
										let v2574 = ((v2570 & 1u) == 0u);
										let v2575 = select((-v2573), v2573, v2574);
										let v2576 = select((-v2572), v2572, v2574);
										let v2577 = select((-v2571), v2571, v2574);
										let v2578 = ((v2545 * ((v2558 * v2575) + ((v2550 * v2577) + (v2555 * v2576)))) + ((v2543 * ((v2556 * v2575) + ((v2552 * v2577) + (v2553 * v2576)))) + (v2544 * ((v2557 * v2575) + ((v2551 * v2577) + (v2554 * v2576))))));
										let v2579 = ((v2578 < (-0.05f)) & (max(v2546, (((v84 * v2573) + ((v82 * v2571) + (v83 * v2572))) + ((v2561 * v2575) + ((v2559 * v2577) + (v2560 * v2576))))) < v96));
										let v2580 = select(v2569, v2547.w, v2579);
										let v2581 = select(v2568, true, v2579);
										let v2582 = ((v2567 + 4294967295u) & v2567);
										if (v2582 == 0u) {
											v2565 = v2580;
											v2566 = v2581;
											break;
										}
										else {
											v2562 = v2582;
											v2563 = v2581;
											v2564 = v2580;
											continue;
										}
									}
									v2548 = v2565;
									v2549 = v2566;
								}
								var v2583 = 0u;
								var v2584 = v2549;
								var v2585 = v2548;
								var v2586 = u32();
								var v2587 = bool();
								loop {
									let v2588 = v2583;
									let v2589 = v2584;
									let v2590 = v2585;
									let v2591 = v155 + (v2588 * v154) * 2u;
									let v2592 = contacts_[v2591];
									let v2593 = (((((v2543 * bitcast<f32>(v2592.x)) + (v2544 * bitcast<f32>(v2592.y))) + (v2545 * bitcast<f32>(v2592.z))) < (-0.05f)) & (max(v2546, bitcast<f32>(v2592.w)) < v96));
									let v2594 = select(v2590, v2547.w, v2593);
									let v2595 = select(v2589, true, v2593);
									let v2596 = (v2588 + 1u);
									if (v2596 == v153) {
										v2586 = v2594;
										v2587 = v2595;
										break;
									}
									else {
										v2583 = v2596;
										v2584 = v2595;
										v2585 = v2594;
										continue;
									}
								}
								let v2597 = (v2538 + 1u);
								if (v2597 == v153) {
									v2536 = v2586;
									v2537 = v2587;
									break;
								}
								else {
									v2533 = v2597;
									v2534 = v2587;
									v2535 = v2586;
									continue;
								}
							}
							var v2598 = v864;
							var v2599 = v865;
							var v2600 = v866;
							if v2537 {
								let v2601 = (v2536 & 4095u);
								let v2602 = v22 + v2601 * 27u;
								let v2603 = colliders_[v2602 + 22u];
								let v2604 = colliders_[v2602 + 23u];
								let v2605 = bitcast<f32>(v2604.y);
								let v2606 = bitcast<f32>(v2604.z);
								let v2607 = bitcast<f32>(v2604.w);
								let v2608 = colliders_[v2602 + 21u];
								let v2609 = bitcast<f32>(v2608.w);
								let v2610 = bitcast<f32>(v2603.x);
								let v2611 = bitcast<f32>(v2603.y);
								let v2612 = (v162 - v2609);
								let v2613 = (v163 - v2610);
								let v2614 = (v164 - v2611);
								let v2615 = (bitcast<f32>(v2603.z) + ((v2606 * v2614) - (v2607 * v2613)));
								let v2616 = (bitcast<f32>(v2603.w) + ((v2607 * v2612) - (v2605 * v2614)));
								let v2617 = (bitcast<f32>(v2604.x) + ((v2605 * v2613) - (v2606 * v2612)));
								let v2618 = colliders_[v2602 + 2u];
								var v2619 = 0f;
								var v2620 = 0f;
								var v2621 = 0f;
								if (!(bitcast<f32>(v2618.z) == 0f)) {
									let v2622 = colliders_[v2602 + 19u];
									let v2623 = bitcast<f32>(v2622.z);
									let v2624 = bitcast<f32>(v2622.w);
									let v2625 = colliders_[v2602 + 20u];
									let v2626 = bitcast<f32>(v2625.x);
									let v2627 = (((v2612 * v2623) + (v2613 * v2624)) + (v2614 * v2626));
									let v2628 = bitcast<f32>(v2625.y);
									let v2629 = bitcast<f32>(v2625.z);
									let v2630 = bitcast<f32>(v2625.w);
									let v2631 = (((v2612 * v2628) + (v2613 * v2629)) + (v2614 * v2630));
									let v2632 = colliders_[v2602 + 21u];
									let v2633 = bitcast<f32>(v2632.x);
									let v2634 = bitcast<f32>(v2632.y);
									let v2635 = bitcast<f32>(v2632.z);
									let v2636 = (((v2612 * v2633) + (v2613 * v2634)) + (v2614 * v2635));
									let v2637 = colliders_[v2602 + 2u];
									let v2638 = bitcast<f32>(v2637.w);
									let v2639 = colliders_[v2602];
									let v2640 = ((v2536 >> 12u) * 3u);
									let v2641 = v2639.z + v2640;
									let v2642 = pool_[v2641 * 4u];
									let v2643 = bitcast<f32>(v2642);
									let v2644 = pool_[v2641 * 4u + 1u];
									let v2645 = bitcast<f32>(v2644);
									let v2646 = pool_[v2641 * 4u + 2u];
									let v2647 = bitcast<f32>(v2646);
									let v2648 = pool_[v2641 * 4u + 4u];
									let v2649 = bitcast<f32>(v2648);
									let v2650 = pool_[v2641 * 4u + 5u];
									let v2651 = bitcast<f32>(v2650);
									let v2652 = pool_[v2641 * 4u + 6u];
									let v2653 = bitcast<f32>(v2652);
									let v2654 = pool_[v2641 * 4u + 8u];
									let v2655 = bitcast<f32>(v2654);
									let v2656 = pool_[v2641 * 4u + 9u];
									let v2657 = bitcast<f32>(v2656);
									let v2658 = pool_[v2641 * 4u + 10u];
									let v2659 = bitcast<f32>(v2658);
									var v2660 = v2643;
									var v2661 = v2645;
									var v2662 = v2647;
									var v2663 = v2649;
									var v2664 = v2651;
									var v2665 = v2653;
									var v2666 = v2655;
									var v2667 = v2657;
									var v2668 = v2659;
									if (!(v2638 == 0f)) {
										let v2669 = colliders_[v2602 + 2u];
										let v2670 = v2669.x + v2640;
										let v2671 = pool_[v2670 * 4u];
										let v2672 = pool_[v2670 * 4u + 1u];
										let v2673 = pool_[v2670 * 4u + 2u];
										let v2674 = pool_[v2670 * 4u + 4u];
										let v2675 = pool_[v2670 * 4u + 5u];
										let v2676 = pool_[v2670 * 4u + 6u];
										let v2677 = pool_[v2670 * 4u + 8u];
										let v2678 = pool_[v2670 * 4u + 9u];
										let v2679 = pool_[v2670 * 4u + 10u];
										v2660 = (v2643 - (v2638 * bitcast<f32>(v2671)));
										v2661 = (v2645 - (v2638 * bitcast<f32>(v2672)));
										v2662 = (v2647 - (v2638 * bitcast<f32>(v2673)));
										v2663 = (v2649 - (v2638 * bitcast<f32>(v2674)));
										v2664 = (v2651 - (v2638 * bitcast<f32>(v2675)));
										v2665 = (v2653 - (v2638 * bitcast<f32>(v2676)));
										v2666 = (v2655 - (v2638 * bitcast<f32>(v2677)));
										v2667 = (v2657 - (v2638 * bitcast<f32>(v2678)));
										v2668 = (v2659 - (v2638 * bitcast<f32>(v2679)));
									}
									let v2680 = colliders_[v2602 + 7u];
									let v2681 = colliders_[v2602 + 8u];
									let v2682 = colliders_[v2602 + 9u];
									let v2683 = (((v2627 * bitcast<f32>(v2680.y)) + (v2631 * bitcast<f32>(v2681.x))) + (v2636 * bitcast<f32>(v2681.w)));
									let v2684 = (((v2627 * bitcast<f32>(v2680.z)) + (v2631 * bitcast<f32>(v2681.y))) + (v2636 * bitcast<f32>(v2682.x)));
									let v2685 = (((v2627 * bitcast<f32>(v2680.w)) + (v2631 * bitcast<f32>(v2681.z))) + (v2636 * bitcast<f32>(v2682.y)));
									let v2686 = (v2663 - v2660);
									let v2687 = (v2664 - v2661);
									let v2688 = (v2665 - v2662);
									let v2689 = (v2666 - v2660);
									let v2690 = (v2667 - v2661);
									let v2691 = (v2668 - v2662);
									let v2692 = ((v2687 * v2691) - (v2688 * v2690));
									let v2693 = ((v2688 * v2689) - (v2686 * v2691));
									let v2694 = ((v2686 * v2690) - (v2687 * v2689));
									let v2695 = (v2660 - v2683);
									let v2696 = (v2661 - v2684);
									let v2697 = (v2662 - v2685);
									let v2698 = (v2663 - v2683);
									let v2699 = (v2664 - v2684);
									let v2700 = (v2665 - v2685);
									let v2701 = (v2666 - v2683);
									let v2702 = (v2667 - v2684);
									let v2703 = (v2668 - v2685);
									let v2704 = max(((v2694 * ((v2698 * v2702) - (v2701 * v2699))) + ((v2692 * ((v2699 * v2703) - (v2702 * v2700))) + (v2693 * ((v2701 * v2700) - (v2698 * v2703))))), 1e-30f);
									let v2705 = max(((v2694 * ((v2701 * v2696) - (v2695 * v2702))) + ((v2692 * ((v2702 * v2697) - (v2696 * v2703))) + (v2693 * ((v2695 * v2703) - (v2701 * v2697))))), 1e-30f);
									let v2706 = max(((v2694 * ((v2695 * v2699) - (v2698 * v2696))) + ((v2692 * ((v2696 * v2700) - (v2699 * v2697))) + (v2693 * ((v2698 * v2697) - (v2695 * v2700))))), 1e-30f);
									let v2707 = (1f / (v2706 + (v2704 + v2705)));
									let v2708 = (v2704 * v2707);
									let v2709 = (v2705 * v2707);
									let v2710 = (v2706 * v2707);
									let v2711 = colliders_[v2602 + 2u];
									let v2712 = v2711.x + v2640;
									let v2713 = pool_[v2712 * 4u];
									let v2714 = pool_[v2712 * 4u + 1u];
									let v2715 = pool_[v2712 * 4u + 2u];
									let v2716 = pool_[v2712 * 4u + 4u];
									let v2717 = pool_[v2712 * 4u + 5u];
									let v2718 = pool_[v2712 * 4u + 6u];
									let v2719 = pool_[v2712 * 4u + 8u];
									let v2720 = pool_[v2712 * 4u + 9u];
									let v2721 = pool_[v2712 * 4u + 10u];
									let v2722 = ((bitcast<f32>(v2719) * v2710) + ((bitcast<f32>(v2713) * v2708) + (bitcast<f32>(v2716) * v2709)));
									let v2723 = ((bitcast<f32>(v2720) * v2710) + ((bitcast<f32>(v2714) * v2708) + (bitcast<f32>(v2717) * v2709)));
									let v2724 = ((bitcast<f32>(v2721) * v2710) + ((bitcast<f32>(v2715) * v2708) + (bitcast<f32>(v2718) * v2709)));
									let v2725 = colliders_[v2602 + 5u];
									let v2726 = colliders_[v2602 + 6u];
									let v2727 = (((bitcast<f32>(v2725.x) * v2722) + (bitcast<f32>(v2725.w) * v2723)) + (v2724 * bitcast<f32>(v2726.z)));
									let v2728 = (((bitcast<f32>(v2725.y) * v2722) + (bitcast<f32>(v2726.x) * v2723)) + (v2724 * bitcast<f32>(v2726.w)));
									let v2729 = (((bitcast<f32>(v2725.z) * v2722) + (bitcast<f32>(v2726.y) * v2723)) + (v2724 * bitcast<f32>(v2680.x)));
									v2619 = (((v2626 * v2727) + (v2630 * v2728)) + (v2635 * v2729));
									v2620 = (((v2624 * v2727) + (v2629 * v2728)) + (v2634 * v2729));
									v2621 = (((v2623 * v2727) + (v2628 * v2728)) + (v2633 * v2729));
								}
								let v2730 = (v2615 + v2621);
								let v2731 = (v2616 + v2620);
								let v2732 = (v2617 + v2619);
								let v2733 = (v866 - v2730);
								let v2734 = (v865 - v2731);
								let v2735 = (v864 - v2732);
								let v2736 = (((v2735 * ((v121 * (v867 - v164)) - v2732)) + ((v2733 * ((v121 * (v869 - v162)) - v2730)) + (v2734 * ((v121 * (v868 - v163)) - v2731)))) / ((((v2733 * v2733) + (v2734 * v2734)) + (v2735 * v2735)) + 1e-20f));
								let v2737 = (min(max(v2736, 0f), 1f) + (-1f));
								let v2738 = (v2733 * v2737);
								let v2739 = (v2734 * v2737);
								let v2740 = (v2735 * v2737);
								let v2741 = (v866 + v2738);
								let v2742 = (v865 + v2739);
								let v2743 = (v864 + v2740);
								let v2744 = ((v2740 * v2740) + ((v2738 * v2738) + (v2739 * v2739)));
								if (!(v2744 == 0f)) {
									let v2745 = (v171 * v2738);
									let v2746 = (v171 * v2739);
									let v2747 = (v171 * v2740);
									let v2748 = colliders_[v2602 + 24u];
									let v2749 = bitcast<f32>(v2748.z);
									if (!(v2749 == 0f)) {
										if (!(((v2747 * v2747) + ((v2745 * v2745) + (v2746 * v2746))) == 0f)) {
											let v2750 = (v869 - v2609);
											let v2751 = (v868 - v2610);
											let v2752 = (v867 - v2611);
											let v2753 = (1f / v2749);
											let v2754 = (((v2752 * v2746) - (v2751 * v2747)) * v2753);
											let v2755 = (((v2750 * v2747) - (v2752 * v2745)) * v2753);
											let v2756 = (((v2751 * v2745) - (v2750 * v2746)) * v2753);
											let v2757 = v27 * 2u + v2601 * 31u;
											let v2758 = wide_from_float(min(max((v2745 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2759 = u32(atomicAdd(&impulse_sums_[v2757 * 2u], u32(v2758.x)));
											let v2760 = (u32((v2759 > (v2758.x ^ 4294967295u))) + vec2u(v2758.y >> 0u, 0u).x);
											if (v2760 != 0u) {
												atomicAdd(&impulse_sums_[v2757 * 2u + 1u], u32(v2760));
											}
											let v2761 = wide_from_float(min(max((v2746 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2762 = u32(atomicAdd(&impulse_sums_[v2757 * 2u + 2u], u32(v2761.x)));
											let v2763 = (u32((v2762 > (v2761.x ^ 4294967295u))) + vec2u(v2761.y >> 0u, 0u).x);
											if (v2763 != 0u) {
												atomicAdd(&impulse_sums_[v2757 * 2u + 3u], u32(v2763));
											}
											let v2764 = wide_from_float(min(max((v2747 * (-16777216f)), (-1e+15f)), 1e+15f));
											let v2765 = u32(atomicAdd(&impulse_sums_[v2757 * 2u + 4u], u32(v2764.x)));
											let v2766 = (u32((v2765 > (v2764.x ^ 4294967295u))) + vec2u(v2764.y >> 0u, 0u).x);
											if (v2766 != 0u) {
												atomicAdd(&impulse_sums_[v2757 * 2u + 5u], u32(v2766));
											}
											let v2767 = wide_from_float(min(max((v2754 * 16777216f), (-1e+15f)), 1e+15f));
											let v2768 = u32(atomicAdd(&impulse_sums_[v2757 * 2u + 6u], u32(v2767.x)));
											let v2769 = (u32((v2768 > (v2767.x ^ 4294967295u))) + vec2u(v2767.y >> 0u, 0u).x);
											if (v2769 != 0u) {
												atomicAdd(&impulse_sums_[v2757 * 2u + 7u], u32(v2769));
											}
											let v2770 = wide_from_float(min(max((v2755 * 16777216f), (-1e+15f)), 1e+15f));
											let v2771 = u32(atomicAdd(&impulse_sums_[v2757 * 2u + 8u], u32(v2770.x)));
											let v2772 = (u32((v2771 > (v2770.x ^ 4294967295u))) + vec2u(v2770.y >> 0u, 0u).x);
											if (v2772 != 0u) {
												atomicAdd(&impulse_sums_[v2757 * 2u + 9u], u32(v2772));
											}
											let v2773 = wide_from_float(min(max((v2756 * 16777216f), (-1e+15f)), 1e+15f));
											let v2774 = u32(atomicAdd(&impulse_sums_[v2757 * 2u + 10u], u32(v2773.x)));
											let v2775 = (u32((v2774 > (v2773.x ^ 4294967295u))) + vec2u(v2773.y >> 0u, 0u).x);
											if (v2775 != 0u) {
												atomicAdd(&impulse_sums_[v2757 * 2u + 11u], u32(v2775));
											}
										}
									}
									let v2776 = inverseSqrt((v2744 + 1e-30f));
									let v2777 = colliders_[v2602 + 24u];
									if (v2777.w != 4294967295u) {
										let v2778 = (v2740 * v2776);
										let v2779 = (v2739 * v2776);
										let v2780 = (v2738 * v2776);
										let v2781 = v24 * 2u + v2777.w * 77u;
										let v2782 = bodies_[v2781 + 4u];
										let v2783 = bodies_[v2781 + 5u];
										let v2784 = (v869 - bitcast<f32>(v2782.y));
										let v2785 = (v868 - bitcast<f32>(v2783.x));
										let v2786 = (v867 - bitcast<f32>(v2783.y));
										let v2787 = ((v2778 * v2785) - (v2779 * v2786));
										let v2788 = ((v2780 * v2786) - (v2778 * v2784));
										let v2789 = ((v2779 * v2784) - (v2780 * v2785));
										let v2790 = bodies_[v2781 + 66u];
										let v2791 = bodies_[v2781 + 67u];
										let v2792 = bodies_[v2781 + 68u];
										let v2793 = bodies_[v2781 + 69u];
										let v2794 = bodies_[v2781 + 70u];
										let v2795 = ((v2787 * (((bitcast<f32>(v2790.y) * v2787) + (v2788 * bitcast<f32>(v2792.x))) + (v2789 * bitcast<f32>(v2793.y)))) + (v2788 * (((bitcast<f32>(v2791.x) * v2787) + (v2788 * bitcast<f32>(v2792.y))) + (v2789 * bitcast<f32>(v2794.x)))));
										let v2796 = v27 * 2u + v2601 * 31u;
										let v2797 = ((v171 * (bitcast<f32>(v2790.x) + (v2795 + (v2789 * (((v2787 * bitcast<f32>(v2791.y)) + (v2788 * bitcast<f32>(v2793.x))) + (v2789 * bitcast<f32>(v2794.y))))))) * 16777216f);
										let v2798 = wide_from_float(min(max(v2797, (-1e+15f)), 1e+15f));
										let v2799 = u32(atomicAdd(&impulse_sums_[v2796 * 2u + 12u], u32(v2798.x)));
										let v2800 = (u32((v2799 > (v2798.x ^ 4294967295u))) + vec2u(v2798.y >> 0u, 0u).x);
										if (v2800 != 0u) {
											atomicAdd(&impulse_sums_[v2796 * 2u + 13u], u32(v2800));
										}
									}
								}
								v2598 = v2743;
								v2599 = v2742;
								v2600 = v2741;
							}
							v2503 = v2598;
							v2504 = v2599;
							v2505 = v2600;
						}
						v2499 = v2505;
						v2500 = v2504;
						v2501 = v2503;
					}
					point_[v160] = vec4u(bitcast<u32>(v869), bitcast<u32>(v868), bitcast<u32>(v867), v161.w);
					motion_[v165] = vec4u(bitcast<u32>(v2499), bitcast<u32>(v2500), bitcast<u32>(v2501), v166.w);
					if v122 {
						let v2801 = state_[v7];
						if (v147 < v2801.x) {
							var v2802 = true;
							if v385 {
								var v2803 = 2.5f;
								var v2804 = false;
								if v11 {
									v2803 = 3.2f;
									v2804 = ((materials_[v170 + 4u].x == 0u) & (materials_[v170 + 4u].w != 2u));
								}
								let v2805 = (!v2804);
								let v2806 = point_[v160];
								let v2807 = bitcast<f32>(v2806.x);
								let v2808 = bitcast<f32>(v2806.y);
								let v2809 = bitcast<f32>(v2806.z);
								let v2810 = (v23 * v2803);
								let v2811 = (v2810 * v2810);
								let v2812 = max(max((v87 - v2807), ((v2807 - v90) + 0f)), 0f);
								let v2813 = max(max((v88 - v2808), ((v2808 - v91) + 0f)), 0f);
								let v2814 = max(max((v89 - v2809), ((v2809 - v92) + 0f)), 0f);
								let v2815 = (((v2812 * v2812) + (v2813 * v2813)) + (v2814 * v2814));
								let v2816 = (!(v2815 >= v2811));
								let v2817 = sqrt(v2815);
								var v2818 = 0u;
								var v2819 = 3e+38f;
								var v2820 = 3e+38f;
								var v2821 = 0f;
								var v2822 = 0f;
								var v2823 = 0f;
								var v2824 = 0u;
								var v2825 = 0u;
								var v2826 = v2810;
								var v2827 = 0u;
								var v2828 = f32();
								var v2829 = u32();
								var v2830 = u32();
								var v2831 = f32();
								var v2832 = f32();
								var v2833 = f32();
								var v2834 = f32();
								var v2835 = f32();
								var v2836 = f32();
								loop {
									let v2837 = v2818;
									let v2838 = v2819;
									let v2839 = v2820;
									let v2840 = v2821;
									let v2841 = v2822;
									let v2842 = v2823;
									let v2843 = v2824;
									let v2844 = v2825;
									let v2845 = v2826;
									let v2846 = v2827;
									var v2847 = v2838;
									var v2848 = v2839;
									var v2849 = v2840;
									var v2850 = v2841;
									var v2851 = v2842;
									var v2852 = v2843;
									var v2853 = v2844;
									var v2854 = v2845;
									var v2855 = 0u;
									var v2856 = 3e+38f;
									if v86 {
										var v2857 = v2817;
										var v2858 = 0u;
										var v2859 = v2845;
										var v2860 = v2844;
										var v2861 = v2843;
										var v2862 = v2842;
										var v2863 = v2841;
										var v2864 = v2840;
										var v2865 = v2839;
										var v2866 = v2838;
										if v2816 {
											let v2867 = collider_bvh_[v93];
											let v2868 = collider_bvh_[v93 + 1u];
											let v2869 = max(max((bitcast<f32>(v2867.x) - v2807), ((v2807 - bitcast<f32>(v2868.x)) + 0f)), 0f);
											let v2870 = max(max((bitcast<f32>(v2867.y) - v2808), ((v2808 - bitcast<f32>(v2868.y)) + 0f)), 0f);
											let v2871 = max(max((bitcast<f32>(v2867.z) - v2809), ((v2809 - bitcast<f32>(v2868.z)) + 0f)), 0f);
											let v2872 = (v2846 == 0u);
											var v2873 = v2838;
											var v2874 = v2839;
											var v2875 = v2840;
											var v2876 = v2841;
											var v2877 = v2842;
											var v2878 = v2843;
											var v2879 = v2844;
											var v2880 = v2845;
											var v2881 = 0u;
											var v2882 = (((v2869 * v2869) + (v2870 * v2870)) + (v2871 * v2871));
											var v2883 = (v2868.w | (v2867.w << 3u));
											var v2884 = 3e+38f;
											var v2885 = 0u;
											var v2886 = f32();
											var v2887 = f32();
											var v2888 = f32();
											var v2889 = f32();
											var v2890 = f32();
											var v2891 = u32();
											var v2892 = u32();
											var v2893 = f32();
											var v2894 = u32();
											var v2895 = f32();
											loop {
												let v2896 = v2873;
												let v2897 = v2874;
												let v2898 = v2875;
												let v2899 = v2876;
												let v2900 = v2877;
												let v2901 = v2878;
												let v2902 = v2879;
												let v2903 = v2880;
												let v2904 = v2881;
												let v2905 = v2882;
												let v2906 = v2883;
												let v2907 = v2884;
												let v2908 = v2885;
												let v2909 = (v2905 < v2811);
												let v2910 = (v2906 & 7u);
												var v2911 = v2905;
												var v2912 = v2906;
												var v2913 = v2907;
												var v2914 = v2908;
												var v2915 = v2909;
												var v2916 = v2910;
												if (v2909 & (v2910 == 0u)) {
													var v2917 = v2908;
													var v2918 = v2907;
													var v2919 = v2906;
													var v2920 = f32();
													var v2921 = u32();
													var v2922 = bool();
													var v2923 = u32();
													var v2924 = u32();
													var v2925 = f32();
													loop {
														let v2926 = v2917;
														let v2927 = v2918;
														let v2928 = v2919;
														let v2929 = v93 + (v2928 >> 3u) * 2u;
														let v2930 = collider_bvh_[v2929];
														let v2931 = collider_bvh_[v2929 + 1u];
														let v2932 = (v2931.w | (v2930.w << 3u));
														let v2933 = max(max((bitcast<f32>(v2930.x) - v2807), ((v2807 - bitcast<f32>(v2931.x)) + 0f)), 0f);
														let v2934 = max(max((bitcast<f32>(v2930.y) - v2808), ((v2808 - bitcast<f32>(v2931.y)) + 0f)), 0f);
														let v2935 = max(max((bitcast<f32>(v2930.z) - v2809), ((v2809 - bitcast<f32>(v2931.z)) + 0f)), 0f);
														let v2936 = (((v2933 * v2933) + (v2934 * v2934)) + (v2935 * v2935));
														let v2937 = collider_bvh_[v2929 + 2u];
														let v2938 = collider_bvh_[v2929 + 3u];
														let v2939 = (v2938.w | (v2937.w << 3u));
														let v2940 = max(max((bitcast<f32>(v2937.x) - v2807), ((v2807 - bitcast<f32>(v2938.x)) + 0f)), 0f);
														let v2941 = max(max((bitcast<f32>(v2937.y) - v2808), ((v2808 - bitcast<f32>(v2938.y)) + 0f)), 0f);
														let v2942 = max(max((bitcast<f32>(v2937.z) - v2809), ((v2809 - bitcast<f32>(v2938.z)) + 0f)), 0f);
														let v2943 = (((v2940 * v2940) + (v2941 * v2941)) + (v2942 * v2942));
														let v2944 = (v2936 <= v2943);
														let v2945 = select(v2936, v2943, v2944);
														let v2946 = select(v2939, v2932, v2944);
														let v2947 = select(v2943, v2936, v2944);
														var v2948 = f32();
														var v2949 = true;
														if (!(v2945 < v2811)) {
															v2948 = min(v2945, v2927);
															v2949 = false;
														}
														var v2950 = v2948;
														var v2951 = v2926;
														if v2949 {
															stack[v2926 * 2u] = select(v2932, v2939, v2944);
															stack[v2926 * 2u + 1u] = bitcast<u32>(v2945);
															v2950 = v2927;
															v2951 = (v2926 + 1u);
														}
														let v2952 = (v2947 < v2811);
														let v2953 = (v2946 & 7u);
														if (!(v2952 & (v2953 == 0u))) {
															v2920 = v2950;
															v2921 = v2951;
															v2922 = v2952;
															v2923 = v2953;
															v2924 = v2946;
															v2925 = v2947;
															break;
														}
														else {
															v2917 = v2951;
															v2918 = v2950;
															v2919 = v2946;
															continue;
														}
													}
													v2911 = v2925;
													v2912 = v2924;
													v2913 = v2920;
													v2914 = v2921;
													v2915 = v2922;
													v2916 = v2923;
												}
												var v2954 = f32();
												var v2955 = true;
												if (!v2915) {
													v2954 = min(v2911, v2913);
													v2955 = false;
												}
												var v2956 = v2896;
												var v2957 = v2897;
												var v2958 = v2898;
												var v2959 = v2899;
												var v2960 = v2900;
												var v2961 = v2901;
												var v2962 = v2902;
												var v2963 = v2903;
												var v2964 = v2904;
												var v2965 = v2954;
												if v2955 {
													var v2966 = v2904;
													var v2967 = v2903;
													var v2968 = v2902;
													var v2969 = v2901;
													var v2970 = v2900;
													var v2971 = v2899;
													var v2972 = v2898;
													var v2973 = v2897;
													var v2974 = v2896;
													if (v2916 != 0u) {
														let v2975 = (v2912 >> 3u);
														var v2976 = 0u;
														var v2977 = v2904;
														var v2978 = v2903;
														var v2979 = v2902;
														var v2980 = v2901;
														var v2981 = v2900;
														var v2982 = v2899;
														var v2983 = v2898;
														var v2984 = v2897;
														var v2985 = v2896;
														var v2986 = f32();
														var v2987 = f32();
														var v2988 = f32();
														var v2989 = f32();
														var v2990 = f32();
														var v2991 = u32();
														var v2992 = u32();
														var v2993 = f32();
														var v2994 = u32();
														loop {
															let v2995 = v2976;
															let v2996 = v2977;
															let v2997 = v2978;
															let v2998 = v2979;
															let v2999 = v2980;
															let v3000 = v2981;
															let v3001 = v2982;
															let v3002 = v2983;
															let v3003 = v2984;
															let v3004 = v2985;
															let v3005 = (v2995 + v2975);
															let v3006 = v22 + v3005 * 27u;
															let v3007 = colliders_[v3006 + 4u];
															var v3008 = f32();
															var v3009 = u32();
															var v3010 = u32();
															var v3011 = f32();
															var v3012 = f32();
															var v3013 = f32();
															var v3014 = f32();
															var v3015 = f32();
															var v3016 = true;
															if (v3007.x != 5u) {
																var v3017 = v2997;
																var v3018 = v2998;
																var v3019 = v2999;
																var v3020 = v3000;
																var v3021 = v3001;
																var v3022 = v3002;
																var v3023 = v3003;
																var v3024 = v3004;
																if v2872 {
																	let v3025 = colliders_[v3006 + 21u];
																	let v3026 = colliders_[v3006 + 22u];
																	let v3027 = (v2807 - bitcast<f32>(v3025.w));
																	let v3028 = (v2808 - bitcast<f32>(v3026.x));
																	let v3029 = (v2809 - bitcast<f32>(v3026.y));
																	let v3030 = colliders_[v3006 + 19u];
																	let v3031 = bitcast<f32>(v3030.z);
																	let v3032 = bitcast<f32>(v3030.w);
																	let v3033 = colliders_[v3006 + 20u];
																	let v3034 = bitcast<f32>(v3033.x);
																	let v3035 = (((v3027 * v3031) + (v3028 * v3032)) + (v3029 * v3034));
																	let v3036 = bitcast<f32>(v3033.y);
																	let v3037 = bitcast<f32>(v3033.z);
																	let v3038 = bitcast<f32>(v3033.w);
																	let v3039 = (((v3027 * v3036) + (v3028 * v3037)) + (v3029 * v3038));
																	let v3040 = bitcast<f32>(v3025.x);
																	let v3041 = bitcast<f32>(v3025.y);
																	let v3042 = bitcast<f32>(v3025.z);
																	let v3043 = (((v3027 * v3040) + (v3028 * v3041)) + (v3029 * v3042));
																	let v3044 = colliders_[v3006 + 4u];
																	let v3045 = bitcast<f32>(v3044.y);
																	let v3046 = bitcast<f32>(v3044.z);
																	let v3047 = bitcast<f32>(v3044.w);
																	var v3048 = f32();
																	var v3049 = f32();
																	var v3050 = f32();
																	var v3051 = f32();
																	var v3052 = false;
																	var v3053 = true;
																	if (i32(v3007.x) >= i32(2u)) {
																		var v3054 = f32();
																		var v3055 = f32();
																		var v3056 = f32();
																		var v3057 = f32();
																		var v3058 = false;
																		var v3059 = true;
																		if (i32(v3007.x) >= i32(3u)) {
																			var v3060 = f32();
																			var v3061 = f32();
																			var v3062 = f32();
																			var v3063 = f32();
																			var v3064 = true;
																			if (v3007.x == 3u) {
																				let v3065 = (v3039 - min(max(v3039, (v3045 - v3046)), (v3046 - v3045)));
																				let v3066 = sqrt(((v3043 * v3043) + ((v3035 * v3035) + (v3065 * v3065))));
																				let v3067 = (v3066 > 1e-12f);
																				let v3068 = (1f / v3066);
																				v3060 = select(0f, (v3043 * v3068), v3067);
																				v3061 = select(1f, (v3065 * v3068), v3067);
																				v3062 = select(0f, (v3035 * v3068), v3067);
																				v3063 = (v3066 - v3045);
																				v3064 = false;
																			}
																			v3054 = v3060;
																			v3055 = v3061;
																			v3056 = v3062;
																			v3057 = v3063;
																			v3058 = v3064;
																			v3059 = false;
																		}
																		var v3069 = v3054;
																		var v3070 = v3055;
																		var v3071 = v3056;
																		var v3072 = v3057;
																		if v3059 {
																			let v3073 = sqrt(((v3035 * v3035) + (v3043 * v3043)));
																			var v3074 = 1f;
																			var v3075 = 0f;
																			if (v3073 > 1e-12f) {
																				v3074 = (v3035 / v3073);
																				v3075 = (v3043 / v3073);
																			}
																			let v3076 = select(1f, (-1f), (v3039 < 0f));
																			let v3077 = (abs(v3073) - v3045);
																			let v3078 = (abs(v3039) - v3046);
																			let v3079 = max(v3077, 0f);
																			let v3080 = max(v3078, 0f);
																			let v3081 = sqrt(((v3080 * v3080) + (v3079 * v3079)));
																			var v3082 = f32();
																			var v3083 = f32();
																			var v3084 = f32();
																			var v3085 = true;
																			if (!(v3081 > 1e-12f)) {
																				var v3086 = v3076;
																				var v3087 = 0f;
																				var v3088 = v3078;
																				if ((!(v3078 >= (-1e+30f))) | (!(v3078 >= v3077))) {
																					let v3089 = (!(v3077 >= (-1e+30f)));
																					v3086 = 0f;
																					v3087 = select(1f, 0f, v3089);
																					v3088 = select(v3077, (-1e+30f), v3089);
																				}
																				v3082 = v3086;
																				v3083 = v3087;
																				v3084 = v3088;
																				v3085 = false;
																			}
																			var v3090 = v3084;
																			var v3091 = v3083;
																			var v3092 = v3082;
																			if v3085 {
																				let v3093 = (1f / v3081);
																				v3090 = v3081;
																				v3091 = (v3079 * v3093);
																				v3092 = ((v3076 * v3080) * v3093);
																			}
																			v3069 = ((v3075 * v3091) + 0f);
																			v3070 = ((v3091 * 0f) + v3092);
																			v3071 = ((v3074 * v3091) + 0f);
																			v3072 = v3090;
																		}
																		v3048 = v3069;
																		v3049 = v3070;
																		v3050 = v3071;
																		v3051 = v3072;
																		v3052 = v3058;
																		v3053 = false;
																	}
																	var v3094 = v3048;
																	var v3095 = v3049;
																	var v3096 = v3050;
																	var v3097 = v3051;
																	var v3098 = false;
																	var v3099 = v3052;
																	if v3053 {
																		var v3100 = f32();
																		var v3101 = f32();
																		var v3102 = f32();
																		var v3103 = f32();
																		var v3104 = true;
																		if (i32(v3007.x) >= i32(1u)) {
																			let v3105 = select(1f, (-1f), (v3035 < 0f));
																			let v3106 = select(1f, (-1f), (v3039 < 0f));
																			let v3107 = select(1f, (-1f), (v3043 < 0f));
																			let v3108 = (abs(v3035) - v3045);
																			let v3109 = (abs(v3039) - v3046);
																			let v3110 = (abs(v3043) - v3047);
																			let v3111 = max(v3108, 0f);
																			let v3112 = max(v3109, 0f);
																			let v3113 = max(v3110, 0f);
																			let v3114 = sqrt((((v3111 * v3111) + (v3112 * v3112)) + (v3113 * v3113)));
																			var v3115 = f32();
																			var v3116 = f32();
																			var v3117 = f32();
																			var v3118 = f32();
																			var v3119 = true;
																			if (!(v3114 > 1e-12f)) {
																				var v3120 = 0f;
																				var v3121 = v3106;
																				var v3122 = 0f;
																				var v3123 = v3109;
																				if select((!(v3109 >= v3110)), true, (!(v3109 >= v3108))) {
																					let v3124 = (!(v3108 >= v3110));
																					v3120 = select(0f, v3107, v3124);
																					v3121 = 0f;
																					v3122 = select(v3105, 0f, v3124);
																					v3123 = select(v3108, v3110, v3124);
																				}
																				v3115 = v3120;
																				v3116 = v3121;
																				v3117 = v3122;
																				v3118 = v3123;
																				v3119 = false;
																			}
																			var v3125 = v3115;
																			var v3126 = v3116;
																			var v3127 = v3117;
																			var v3128 = v3118;
																			if v3119 {
																				let v3129 = (1f / v3114);
																				v3125 = ((v3107 * v3113) * v3129);
																				v3126 = ((v3106 * v3112) * v3129);
																				v3127 = ((v3105 * v3111) * v3129);
																				v3128 = v3114;
																			}
																			v3100 = v3125;
																			v3101 = v3126;
																			v3102 = v3127;
																			v3103 = v3128;
																			v3104 = false;
																		}
																		var v3130 = false;
																		var v3131 = v3052;
																		if v3104 {
																			v3130 = true;
																			v3131 = (v3007.x != 0u);
																		}
																		v3094 = v3100;
																		v3095 = v3101;
																		v3096 = v3102;
																		v3097 = v3103;
																		v3098 = v3130;
																		v3099 = v3131;
																	}
																	var v3132 = v3094;
																	var v3133 = v3095;
																	var v3134 = v3096;
																	var v3135 = v3097;
																	var v3136 = v3098;
																	if v3099 {
																		v3132 = v3047;
																		v3133 = v3046;
																		v3134 = v3045;
																		v3135 = (((v3035 * v3045) + (v3039 * v3046)) + (v3043 * v3047));
																		v3136 = false;
																	}
																	var v3137 = v3135;
																	var v3138 = v3134;
																	var v3139 = v3133;
																	var v3140 = v3132;
																	if v3136 {
																		let v3141 = sqrt((((v3035 * v3035) + (v3039 * v3039)) + (v3043 * v3043)));
																		let v3142 = (v3141 > 1e-12f);
																		let v3143 = (1f / v3141);
																		v3137 = (v3141 - v3045);
																		v3138 = select(0f, (v3035 * v3143), v3142);
																		v3139 = select(1f, (v3039 * v3143), v3142);
																		v3140 = select(0f, (v3043 * v3143), v3142);
																	}
																	var v3144 = v2998;
																	var v3145 = v2999;
																	var v3146 = v3000;
																	var v3147 = v3001;
																	var v3148 = v3002;
																	var v3149 = v3003;
																	if (v3137 < v2810) {
																		var v3150 = 0f;
																		var v3151 = 0f;
																		var v3152 = 0f;
																		if v2804 {
																			let v3153 = inverseSqrt(max(v3137, 1e-09f));
																			let v3154 = inverseSqrt(max((v3045 + v3137), 1e-09f));
																			var v3155 = false;
																			var v3156 = true;
																			if (i32(v3007.x) >= i32(4u)) {
																				v3155 = (v3007.x != 4u);
																				v3156 = false;
																			}
																			var v3157 = false;
																			var v3158 = v3155;
																			if v3156 {
																				v3157 = true;
																				v3158 = (v3007.x != 1u);
																			}
																			var v3159 = 0f;
																			var v3160 = 0f;
																			var v3161 = 0f;
																			var v3162 = v3157;
																			if v3158 {
																				let v3163 = (v3139 * 0f);
																				let v3164 = (v3163 - v3140);
																				let v3165 = ((v3140 * 0f) - (v3138 * 0f));
																				let v3166 = (v3138 - v3163);
																				let v3167 = inverseSqrt((((v3166 * v3166) + ((v3164 * v3164) + (v3165 * v3165))) + 1e-30f));
																				let v3168 = (v3164 * v3167);
																				let v3169 = (v3165 * v3167);
																				let v3170 = (v3166 * v3167);
																				var v3171 = f32();
																				var v3172 = f32();
																				var v3173 = f32();
																				var v3174 = true;
																				if (!((v3007.x != 0u) & (v3139 == 0f))) {
																					var v3175 = f32();
																					var v3176 = f32();
																					var v3177 = f32();
																					var v3178 = true;
																					if (v3007.x != 2u) {
																						v3175 = (v3140 * v3154);
																						v3176 = (v3139 * v3154);
																						v3177 = (v3138 * v3154);
																						v3178 = false;
																					}
																					var v3179 = v3175;
																					var v3180 = v3176;
																					var v3181 = v3177;
																					if v3178 {
																						v3179 = (v3153 * ((v3138 * v3169) - (v3139 * v3168)));
																						v3180 = (v3153 * ((v3140 * v3168) - (v3138 * v3170)));
																						v3181 = (v3153 * ((v3139 * v3170) - (v3140 * v3169)));
																					}
																					v3171 = v3179;
																					v3172 = v3180;
																					v3173 = v3181;
																					v3174 = false;
																				}
																				var v3182 = v3171;
																				var v3183 = v3172;
																				var v3184 = v3173;
																				if v3174 {
																					v3182 = (v3154 * v3170);
																					v3183 = (v3154 * v3169);
																					v3184 = (v3154 * v3168);
																				}
																				v3159 = v3182;
																				v3160 = v3183;
																				v3161 = v3184;
																				v3162 = false;
																			}
																			var v3185 = v3159;
																			var v3186 = v3160;
																			var v3187 = v3161;
																			if v3162 {
																				let v3188 = select(0f, 1f, (v3138 == 0f));
																				let v3189 = select(0f, 1f, (v3139 == 0f));
																				let v3190 = select(0f, 1f, (v3140 == 0f));
																				let v3191 = ((v3188 + v3189) + v3190);
																				var v3192 = f32();
																				var v3193 = f32();
																				var v3194 = f32();
																				var v3195 = true;
																				if (!(v3191 == 0f)) {
																					var v3196 = 0f;
																					var v3197 = 0f;
																					var v3198 = 0f;
																					if (v3191 == 1f) {
																						v3196 = (((v3138 * v3189) - (v3139 * v3188)) * v3153);
																						v3197 = (((v3140 * v3188) - (v3138 * v3190)) * v3153);
																						v3198 = (((v3139 * v3190) - (v3140 * v3189)) * v3153);
																					}
																					v3192 = v3196;
																					v3193 = v3197;
																					v3194 = v3198;
																					v3195 = false;
																				}
																				var v3199 = v3192;
																				var v3200 = v3193;
																				var v3201 = v3194;
																				if v3195 {
																					v3199 = (v3140 * v3153);
																					v3200 = (v3139 * v3153);
																					v3201 = (v3138 * v3153);
																				}
																				v3185 = v3199;
																				v3186 = v3200;
																				v3187 = v3201;
																			}
																			v3150 = v3185;
																			v3151 = v3186;
																			v3152 = v3187;
																		}
																		var v3202 = v3137;
																		var v3203 = true;
																		if v2804 {
																			let v3204 = colliders_[v3006 + 25u];
																			var v3205 = f32();
																			var v3206 = false;
																			if (!(bitcast<f32>(v3204.y) > 0f)) {
																				let v3207 = colliders_[v3006 + 26u];
																				let v3208 = (v123 * bitcast<f32>(v3207.y));
																				let v3209 = (v123 * bitcast<f32>(v3207.z));
																				let v3210 = (v123 * bitcast<f32>(v3207.w));
																				let v3211 = select((v3210 * 1e+06f), v3210, v124);
																				v3205 = (v3137 + (v29 * min((((((v3208 + v3209) + v3211) * 0.7853982f) / (((v3208 * v3211) + ((v3208 * v3209) + (v3209 * v3211))) + 1e-20f)) * 0.03f), 0.1f)));
																				v3206 = true;
																			}
																			v3202 = v3205;
																			v3203 = v3206;
																		}
																		var v3212 = v2998;
																		var v3213 = v2999;
																		var v3214 = v3000;
																		var v3215 = v3001;
																		var v3216 = v3002;
																		var v3217 = v3003;
																		if v3203 {
																			let v3218 = (((v3031 * v3138) + (v3036 * v3139)) + (v3040 * v3140));
																			let v3219 = (((v3032 * v3138) + (v3037 * v3139)) + (v3041 * v3140));
																			let v3220 = (((v3034 * v3138) + (v3038 * v3139)) + (v3042 * v3140));
																			let v3221 = (((v3031 * v3152) + (v3036 * v3151)) + (v3040 * v3150));
																			let v3222 = (((v3032 * v3152) + (v3037 * v3151)) + (v3041 * v3150));
																			let v3223 = (((v3034 * v3152) + (v3038 * v3151)) + (v3042 * v3150));
																			let v3224 = (v2998 == 0u);
																			let v3225 = (!v3224);
																			var v3226 = v3003;
																			var v3227 = v3002;
																			var v3228 = v3001;
																			var v3229 = v3000;
																			var v3230 = v2999;
																			if (!select(v3224, true, v125)) {
																				let v3231 = stack[71u];
																				let v3232 = v22 + (v3231 & 4095u) * 27u;
																				let v3233 = colliders_[v3232 + 24u];
																				let v3234 = v22 + (v3005 & 4095u) * 27u;
																				let v3235 = colliders_[v3234 + 24u];
																				var v3236 = v2999;
																				var v3237 = v3000;
																				var v3238 = v3001;
																				var v3239 = v3002;
																				var v3240 = v3003;
																				if (v3233.w != v3235.w) {
																					let v3241 = stack[67u];
																					let v3242 = bitcast<f32>(v3241);
																					var v3243 = u32();
																					var v3244 = f32();
																					var v3245 = f32();
																					var v3246 = f32();
																					var v3247 = f32();
																					var v3248 = true;
																					if (!(v3202 < v3242)) {
																						var v3249 = v2999;
																						var v3250 = v3000;
																						var v3251 = v3001;
																						var v3252 = v3002;
																						var v3253 = v3003;
																						if (v3202 < v3003) {
																							v3249 = v3005;
																							v3250 = v3220;
																							v3251 = v3219;
																							v3252 = v3218;
																							v3253 = v3202;
																						}
																						v3243 = v3249;
																						v3244 = v3250;
																						v3245 = v3251;
																						v3246 = v3252;
																						v3247 = v3253;
																						v3248 = false;
																					}
																					var v3254 = v3243;
																					var v3255 = v3244;
																					var v3256 = v3245;
																					var v3257 = v3246;
																					var v3258 = v3247;
																					if v3248 {
																						let v3259 = stack[64u];
																						let v3260 = stack[65u];
																						let v3261 = stack[66u];
																						v3254 = v3231;
																						v3255 = bitcast<f32>(v3261);
																						v3256 = bitcast<f32>(v3260);
																						v3257 = bitcast<f32>(v3259);
																						v3258 = v3242;
																					}
																					v3236 = v3254;
																					v3237 = v3255;
																					v3238 = v3256;
																					v3239 = v3257;
																					v3240 = v3258;
																				}
																				v3226 = v3240;
																				v3227 = v3239;
																				v3228 = v3238;
																				v3229 = v3237;
																				v3230 = v3236;
																			}
																			var v3262 = 0u;
																			var v3263 = true;
																			if v3225 {
																				let v3264 = (v3218 * v3202);
																				let v3265 = (v3219 * v3202);
																				let v3266 = (v3220 * v3202);
																				let v3267 = (!(v2804 & (((v3223 * v3223) + ((v3221 * v3221) + (v3222 * v3222))) == 0f)));
																				var v3268 = 0u;
																				var v3269 = bool();
																				var v3270 = u32();
																				loop {
																					let v3271 = v3268;
																					let v3272 = v3271 * 2u;
																					let v3273 = stack[v3272 * 4u + 67u];
																					let v3274 = bitcast<f32>(v3273);
																					var v3275 = u32();
																					var v3276 = true;
																					var v3277 = v3271;
																					var v3278 = true;
																					if (v3274 <= v3202) {
																						let v3279 = stack[v3272 * 4u + 64u];
																						let v3280 = bitcast<f32>(v3279);
																						let v3281 = stack[v3272 * 4u + 65u];
																						let v3282 = bitcast<f32>(v3281);
																						let v3283 = stack[v3272 * 4u + 66u];
																						let v3284 = bitcast<f32>(v3283);
																						let v3285 = (((v3218 * v3280) + (v3219 * v3282)) + (v3220 * v3284));
																						let v3286 = (v2804 & (v3285 > 0.42f));
																						var v3287 = false;
																						var v3288 = (!v3286);
																						if v3286 {
																							v3287 = true;
																							v3288 = (!((v3202 - v3274) < (v3274 * (1f - v3285))));
																						}
																						var v3289 = true;
																						var v3290 = v3287;
																						if v3288 {
																							var v3291 = bool();
																							var v3292 = false;
																							var v3293 = true;
																							if v3267 {
																								var v3294 = bool();
																								var v3295 = false;
																								if (!(v2804 & (v3285 > 0.48f))) {
																									v3294 = ((v3274 - ((v3266 * v3284) + ((v3264 * v3280) + (v3265 * v3282)))) <= (abs(v3274) * 0.3f));
																									v3295 = true;
																								}
																								v3291 = v3294;
																								v3292 = v3295;
																								v3293 = false;
																							}
																							var v3296 = v3291;
																							var v3297 = v3292;
																							if v3293 {
																								v3296 = (v3285 > 0.95f);
																								v3297 = true;
																							}
																							var v3298 = v3293;
																							var v3299 = false;
																							if v3297 {
																								v3298 = false;
																								v3299 = (!v3296);
																							}
																							v3289 = v3298;
																							v3290 = v3299;
																						}
																						var v3300 = u32();
																						var v3301 = v3289;
																						var v3302 = true;
																						if v3290 {
																							let v3303 = (v3271 + 1u);
																							v3300 = v3303;
																							v3301 = true;
																							v3302 = (v3303 == v2998);
																						}
																						v3275 = v3300;
																						v3276 = v3301;
																						v3277 = v2998;
																						v3278 = v3302;
																					}
																					if v3278 {
																						v3269 = v3276;
																						v3270 = v3277;
																						break;
																					}
																					else {
																						v3268 = v3275;
																						continue;
																					}
																				}
																				v3262 = v3270;
																				v3263 = v3269;
																			}
																			var v3304 = v2998;
																			if v3263 {
																				var v3305 = v3262;
																				var v3306 = v3005;
																				var v3307 = v3223;
																				var v3308 = v3222;
																				var v3309 = v3221;
																				var v3310 = v3202;
																				var v3311 = v3220;
																				var v3312 = v3219;
																				var v3313 = v3218;
																				if (v3262 < v2998) {
																					let v3314 = (abs(v3202) * 0.3f);
																					var v3315 = v3262;
																					var v3316 = v3262;
																					var v3317 = v3005;
																					var v3318 = v3223;
																					var v3319 = v3222;
																					var v3320 = v3221;
																					var v3321 = v3202;
																					var v3322 = v3220;
																					var v3323 = v3219;
																					var v3324 = v3218;
																					var v3325 = f32();
																					var v3326 = f32();
																					var v3327 = f32();
																					var v3328 = f32();
																					var v3329 = f32();
																					var v3330 = f32();
																					var v3331 = f32();
																					var v3332 = u32();
																					var v3333 = u32();
																					loop {
																						let v3334 = v3315;
																						let v3335 = v3316;
																						let v3336 = v3317;
																						let v3337 = v3318;
																						let v3338 = v3319;
																						let v3339 = v3320;
																						let v3340 = v3321;
																						let v3341 = v3322;
																						let v3342 = v3323;
																						let v3343 = v3324;
																						let v3344 = v3334 * 2u;
																						let v3345 = stack[v3344 * 4u + 64u];
																						let v3346 = bitcast<f32>(v3345);
																						let v3347 = stack[v3344 * 4u + 65u];
																						let v3348 = bitcast<f32>(v3347);
																						let v3349 = stack[v3344 * 4u + 66u];
																						let v3350 = bitcast<f32>(v3349);
																						let v3351 = stack[v3344 * 4u + 67u];
																						let v3352 = bitcast<f32>(v3351);
																						let v3353 = stack[v3344 * 4u + 68u];
																						let v3354 = bitcast<f32>(v3353);
																						let v3355 = stack[v3344 * 4u + 69u];
																						let v3356 = bitcast<f32>(v3355);
																						let v3357 = stack[v3344 * 4u + 70u];
																						let v3358 = bitcast<f32>(v3357);
																						let v3359 = stack[v3344 * 4u + 71u];
																						let v3360 = (((v3218 * v3346) + (v3219 * v3348)) + (v3220 * v3350));
																						let v3361 = (v2804 & (v3360 > 0.42f));
																						var v3362 = false;
																						var v3363 = (!v3361);
																						if v3361 {
																							v3362 = true;
																							v3363 = (!((v3352 - v3202) < (v3202 * (1f - v3360))));
																						}
																						var v3364 = v3362;
																						if v3363 {
																							var v3365 = false;
																							var v3366 = v2805;
																							if v2804 {
																								v3365 = true;
																								v3366 = (!((((v3354 * v3354) + (v3356 * v3356)) + (v3358 * v3358)) == 0f));
																							}
																							var v3367 = bool();
																							var v3368 = false;
																							var v3369 = v3365;
																							if v3366 {
																								var v3370 = bool();
																								var v3371 = false;
																								if (!(v2804 & (v3360 > 0.48f))) {
																									v3370 = ((v3202 - ((v3220 * (v3350 * v3352)) + ((v3218 * (v3346 * v3352)) + (v3219 * (v3348 * v3352))))) <= v3314);
																									v3371 = true;
																								}
																								v3367 = v3370;
																								v3368 = v3371;
																								v3369 = false;
																							}
																							var v3372 = v3367;
																							var v3373 = v3368;
																							if v3369 {
																								v3372 = (v3360 > 0.95f);
																								v3373 = true;
																							}
																							var v3374 = false;
																							if v3373 {
																								v3374 = (!v3372);
																							}
																							v3364 = v3374;
																						}
																						var v3375 = v3343;
																						var v3376 = v3342;
																						var v3377 = v3341;
																						var v3378 = v3340;
																						var v3379 = v3339;
																						var v3380 = v3338;
																						var v3381 = v3337;
																						var v3382 = v3336;
																						var v3383 = v3335;
																						if v3364 {
																							let v3384 = v3335 * 2u;
																							stack[v3384 * 4u + 64u] = bitcast<u32>(v3343);
																							stack[v3384 * 4u + 65u] = bitcast<u32>(v3342);
																							stack[v3384 * 4u + 66u] = bitcast<u32>(v3341);
																							stack[v3384 * 4u + 67u] = bitcast<u32>(v3340);
																							stack[v3384 * 4u + 68u] = bitcast<u32>(v3339);
																							stack[v3384 * 4u + 69u] = bitcast<u32>(v3338);
																							stack[v3384 * 4u + 70u] = bitcast<u32>(v3337);
																							stack[v3384 * 4u + 71u] = v3336;
																							v3375 = v3346;
																							v3376 = v3348;
																							v3377 = v3350;
																							v3378 = v3352;
																							v3379 = v3354;
																							v3380 = v3356;
																							v3381 = v3358;
																							v3382 = v3359;
																							v3383 = (v3335 + 1u);
																						}
																						let v3385 = (v3334 + 1u);
																						if (v3385 == v2998) {
																							v3325 = v3375;
																							v3326 = v3376;
																							v3327 = v3377;
																							v3328 = v3378;
																							v3329 = v3379;
																							v3330 = v3380;
																							v3331 = v3381;
																							v3332 = v3382;
																							v3333 = v3383;
																							break;
																						}
																						else {
																							v3315 = v3385;
																							v3316 = v3383;
																							v3317 = v3382;
																							v3318 = v3381;
																							v3319 = v3380;
																							v3320 = v3379;
																							v3321 = v3378;
																							v3322 = v3377;
																							v3323 = v3376;
																							v3324 = v3375;
																							continue;
																						}
																					}
																					v3305 = v3333;
																					v3306 = v3332;
																					v3307 = v3331;
																					v3308 = v3330;
																					v3309 = v3329;
																					v3310 = v3328;
																					v3311 = v3327;
																					v3312 = v3326;
																					v3313 = v3325;
																				}
																				var v3386 = v3305;
																				if (v3305 < 4u) {
																					let v3387 = v3305 * 2u;
																					stack[v3387 * 4u + 64u] = bitcast<u32>(v3313);
																					stack[v3387 * 4u + 65u] = bitcast<u32>(v3312);
																					stack[v3387 * 4u + 66u] = bitcast<u32>(v3311);
																					stack[v3387 * 4u + 67u] = bitcast<u32>(v3310);
																					stack[v3387 * 4u + 68u] = bitcast<u32>(v3309);
																					stack[v3387 * 4u + 69u] = bitcast<u32>(v3308);
																					stack[v3387 * 4u + 70u] = bitcast<u32>(v3307);
																					stack[v3387 * 4u + 71u] = v3306;
																					v3386 = (v3305 + 1u);
																				}
																				v3304 = v3386;
																			}
																			v3212 = v3304;
																			v3213 = v3230;
																			v3214 = v3229;
																			v3215 = v3228;
																			v3216 = v3227;
																			v3217 = v3226;
																		}
																		v3144 = v3212;
																		v3145 = v3213;
																		v3146 = v3214;
																		v3147 = v3215;
																		v3148 = v3216;
																		v3149 = v3217;
																	}
																	let v3388 = colliders_[v3006 + 22u];
																	let v3389 = colliders_[v3006 + 23u];
																	let v3390 = bitcast<f32>(v3389.y);
																	let v3391 = bitcast<f32>(v3389.z);
																	let v3392 = bitcast<f32>(v3389.w);
																	let v3393 = colliders_[v3006 + 21u];
																	let v3394 = (v2807 - bitcast<f32>(v3393.w));
																	let v3395 = (v2808 - bitcast<f32>(v3388.x));
																	let v3396 = (v2809 - bitcast<f32>(v3388.y));
																	let v3397 = (bitcast<f32>(v3388.z) + ((v3391 * v3396) - (v3392 * v3395)));
																	let v3398 = (bitcast<f32>(v3388.w) + ((v3392 * v3394) - (v3390 * v3396)));
																	let v3399 = (bitcast<f32>(v3389.x) + ((v3390 * v3395) - (v3391 * v3394)));
																	let v3400 = colliders_[v3006 + 2u];
																	let v3401 = (bitcast<f32>(v3400.z) + (sqrt(((v3399 * v3399) + ((v3397 * v3397) + (v3398 * v3398)))) * 2f));
																	let v3402 = colliders_[v3006 + 24u];
																	let v3403 = (v3137 - (v28 * v3401));
																	v3017 = min(v2997, v3403);
																	v3018 = v3144;
																	v3019 = v3145;
																	v3020 = v3146;
																	v3021 = v3147;
																	v3022 = v3148;
																	v3023 = v3149;
																	v3024 = min(v3004, (v3403 - select(3e+38f, (v126 * v3401), (v3402.w == 4294967295u))));
																}
																v3008 = v3017;
																v3009 = v3018;
																v3010 = v3019;
																v3011 = v3020;
																v3012 = v3021;
																v3013 = v3022;
																v3014 = v3023;
																v3015 = v3024;
																v3016 = false;
															}
															var v3404 = v3015;
															var v3405 = v3014;
															var v3406 = v3013;
															var v3407 = v3012;
															var v3408 = v3011;
															var v3409 = v3010;
															var v3410 = v3009;
															var v3411 = v3008;
															var v3412 = v2996;
															if v3016 {
																let v3413 = (v2996 + 1u);
																let v3414 = (v2996 - v2846);
																if (v3414 < 8u) {
																	local0[v3414] = v3005;
																}
																v3404 = v3004;
																v3405 = v3003;
																v3406 = v3002;
																v3407 = v3001;
																v3408 = v3000;
																v3409 = v2999;
																v3410 = v2998;
																v3411 = v2997;
																v3412 = v3413;
															}
															let v3415 = (v2995 + 1u);
															if (v3415 == v2916) {
																v2986 = v3404;
																v2987 = v3405;
																v2988 = v3406;
																v2989 = v3407;
																v2990 = v3408;
																v2991 = v3409;
																v2992 = v3410;
																v2993 = v3411;
																v2994 = v3412;
																break;
															}
															else {
																v2976 = v3415;
																v2977 = v3412;
																v2978 = v3411;
																v2979 = v3410;
																v2980 = v3409;
																v2981 = v3408;
																v2982 = v3407;
																v2983 = v3406;
																v2984 = v3405;
																v2985 = v3404;
																continue;
															}
														}
														v2966 = v2994;
														v2967 = v2993;
														v2968 = v2992;
														v2969 = v2991;
														v2970 = v2990;
														v2971 = v2989;
														v2972 = v2988;
														v2973 = v2987;
														v2974 = v2986;
													}
													v2956 = v2974;
													v2957 = v2973;
													v2958 = v2972;
													v2959 = v2971;
													v2960 = v2970;
													v2961 = v2969;
													v2962 = v2968;
													v2963 = v2967;
													v2964 = v2966;
													v2965 = v2913;
												}
												var v3416 = u32();
												var v3417 = u32();
												var v3418 = f32();
												var v3419 = true;
												if (v2914 != 0u) {
													let v3420 = (v2914 + 4294967295u);
													let v3421 = stack[v3420 * 2u];
													let v3422 = stack[v3420 * 2u + 1u];
													v3416 = v3420;
													v3417 = v3421;
													v3418 = bitcast<f32>(v3422);
													v3419 = false;
												}
												if v3419 {
													v2886 = v2956;
													v2887 = v2957;
													v2888 = v2958;
													v2889 = v2959;
													v2890 = v2960;
													v2891 = v2961;
													v2892 = v2962;
													v2893 = v2963;
													v2894 = v2964;
													v2895 = v2965;
													break;
												}
												else {
													v2873 = v2956;
													v2874 = v2957;
													v2875 = v2958;
													v2876 = v2959;
													v2877 = v2960;
													v2878 = v2961;
													v2879 = v2962;
													v2880 = v2963;
													v2881 = v2964;
													v2882 = v3418;
													v2883 = v3417;
													v2884 = v2965;
													v2885 = v3416;
													continue;
												}
											}
											v2857 = sqrt(v2895);
											v2858 = v2894;
											v2859 = v2893;
											v2860 = v2892;
											v2861 = v2891;
											v2862 = v2890;
											v2863 = v2889;
											v2864 = v2888;
											v2865 = v2887;
											v2866 = v2886;
										}
										v2847 = v2866;
										v2848 = v2865;
										v2849 = v2864;
										v2850 = v2863;
										v2851 = v2862;
										v2852 = v2861;
										v2853 = v2860;
										v2854 = v2859;
										v2855 = v2858;
										v2856 = v2857;
									}
									var v3423 = v2854;
									var v3424 = v2853;
									var v3425 = v2852;
									var v3426 = v2851;
									var v3427 = v2850;
									var v3428 = v2849;
									var v3429 = v2848;
									var v3430 = v2847;
									if (v2855 != v2846) {
										let v3431 = min(max((v2855 + v2837), 1u), 8u);
										var v3432 = 0u;
										var v3433 = v2854;
										var v3434 = v2853;
										var v3435 = v2852;
										var v3436 = v2851;
										var v3437 = v2850;
										var v3438 = v2849;
										var v3439 = v2848;
										var v3440 = v2847;
										var v3441 = f32();
										var v3442 = f32();
										var v3443 = u32();
										var v3444 = u32();
										var v3445 = f32();
										var v3446 = f32();
										var v3447 = f32();
										var v3448 = f32();
										loop {
											let v3449 = v3432;
											let v3450 = v3433;
											let v3451 = v3434;
											let v3452 = v3435;
											let v3453 = v3436;
											let v3454 = v3437;
											let v3455 = v3438;
											let v3456 = v3439;
											let v3457 = v3440;
											let v3458 = local0[v3449];
											let v3459 = v22 + v3458 * 27u;
											let v3460 = colliders_[v3459 + 21u];
											let v3461 = colliders_[v3459 + 22u];
											let v3462 = colliders_[v3459 + 19u];
											let v3463 = bitcast<f32>(v3462.z);
											let v3464 = bitcast<f32>(v3462.w);
											let v3465 = colliders_[v3459 + 20u];
											let v3466 = bitcast<f32>(v3465.x);
											let v3467 = bitcast<f32>(v3465.y);
											let v3468 = bitcast<f32>(v3465.z);
											let v3469 = bitcast<f32>(v3465.w);
											let v3470 = bitcast<f32>(v3460.x);
											let v3471 = bitcast<f32>(v3460.y);
											let v3472 = bitcast<f32>(v3460.z);
											let v3473 = colliders_[v3459 + 5u];
											let v3474 = bitcast<f32>(v3473.x);
											let v3475 = bitcast<f32>(v3473.y);
											let v3476 = bitcast<f32>(v3473.z);
											let v3477 = bitcast<f32>(v3473.w);
											let v3478 = colliders_[v3459 + 6u];
											let v3479 = bitcast<f32>(v3478.x);
											let v3480 = bitcast<f32>(v3478.y);
											let v3481 = bitcast<f32>(v3478.z);
											let v3482 = bitcast<f32>(v3478.w);
											let v3483 = colliders_[v3459 + 7u];
											let v3484 = bitcast<f32>(v3483.x);
											let v3485 = colliders_[v3459 + 2u];
											let v3486 = bitcast<f32>(v3483.y);
											let v3487 = bitcast<f32>(v3483.z);
											let v3488 = bitcast<f32>(v3483.w);
											let v3489 = colliders_[v3459 + 8u];
											let v3490 = bitcast<f32>(v3489.x);
											let v3491 = bitcast<f32>(v3489.y);
											let v3492 = bitcast<f32>(v3489.z);
											let v3493 = bitcast<f32>(v3489.w);
											let v3494 = colliders_[v3459 + 9u];
											let v3495 = bitcast<f32>(v3494.x);
											let v3496 = bitcast<f32>(v3494.y);
											let v3497 = bitcast<f32>(v3494.z);
											let v3498 = bitcast<f32>(v3494.w);
											let v3499 = colliders_[v3459 + 10u];
											let v3500 = bitcast<f32>(v3499.x);
											let v3501 = (v2807 - bitcast<f32>(v3460.w));
											let v3502 = (v2808 - bitcast<f32>(v3461.x));
											let v3503 = (v2809 - bitcast<f32>(v3461.y));
											let v3504 = (((v3501 * v3463) + (v3502 * v3464)) + (v3503 * v3466));
											let v3505 = (((v3501 * v3467) + (v3502 * v3468)) + (v3503 * v3469));
											let v3506 = (((v3501 * v3470) + (v3502 * v3471)) + (v3503 * v3472));
											let v3507 = select(0f, (bitcast<f32>(v3485.w) + 0f), (bitcast<f32>(v3485.z) > 0f));
											let v3508 = (((v3504 * v3486) + (v3505 * v3490)) + (v3506 * v3493));
											let v3509 = (((v3504 * v3487) + (v3505 * v3491)) + (v3506 * v3495));
											let v3510 = (((v3504 * v3488) + (v3505 * v3492)) + (v3506 * v3496));
											let v3511 = colliders_[v3459 + 3u];
											let v3512 = colliders_[v3459];
											let v3513 = v3512.x + (v3511.x * u32(min(max((bitcast<f32>(v3511.y) * v3507), 0f), 7f))) * 2u;
											let v3514 = pool_[v3513 * 4u];
											let v3515 = pool_[v3513 * 4u + 1u];
											let v3516 = pool_[v3513 * 4u + 2u];
											let v3517 = pool_[v3513 * 4u + 3u];
											let v3518 = pool_[v3513 * 4u + 4u];
											let v3519 = pool_[v3513 * 4u + 5u];
											let v3520 = pool_[v3513 * 4u + 6u];
											let v3521 = pool_[v3513 * 4u + 7u];
											let v3522 = (v3497 * max(max((bitcast<f32>(v3514) - v3508), ((v3508 - bitcast<f32>(v3518)) + 0f)), 0f));
											let v3523 = (v3498 * max(max((bitcast<f32>(v3515) - v3509), ((v3509 - bitcast<f32>(v3519)) + 0f)), 0f));
											let v3524 = (v3500 * max(max((bitcast<f32>(v3516) - v3510), ((v3510 - bitcast<f32>(v3520)) + 0f)), 0f));
											let v3525 = (!(v3507 == 0f));
											let v3526 = (!((((v3481 * ((v3475 * v3480) - (v3476 * v3479))) + (((v3476 * v3477) - (v3474 * v3480)) * v3482)) + (((v3474 * v3479) - (v3475 * v3477)) * v3484)) > 0f));
											var v3527 = 0f;
											var v3528 = false;
											var v3529 = 0u;
											var v3530 = false;
											var v3531 = 0f;
											var v3532 = 0f;
											var v3533 = 0f;
											var v3534 = v2811;
											var v3535 = false;
											var v3536 = (((v3522 * v3522) + (v3523 * v3523)) + (v3524 * v3524));
											var v3537 = (v3521 | (v3517 << 3u));
											var v3538 = 3e+38f;
											var v3539 = 0u;
											var v3540 = f32();
											var v3541 = bool();
											var v3542 = u32();
											var v3543 = bool();
											var v3544 = f32();
											var v3545 = f32();
											var v3546 = f32();
											var v3547 = f32();
											var v3548 = bool();
											var v3549 = f32();
											var v3550 = bool();
											loop {
												let v3551 = v3527;
												let v3552 = v3528;
												let v3553 = v3529;
												let v3554 = v3530;
												let v3555 = v3531;
												let v3556 = v3532;
												let v3557 = v3533;
												let v3558 = v3534;
												let v3559 = v3535;
												let v3560 = v3536;
												let v3561 = v3537;
												let v3562 = v3538;
												let v3563 = v3539;
												let v3564 = (v3560 < v3558);
												let v3565 = (v3561 & 7u);
												var v3566 = v3560;
												var v3567 = v3561;
												var v3568 = v3562;
												var v3569 = v3563;
												var v3570 = v3564;
												var v3571 = v3565;
												if (v3564 & (v3565 == 0u)) {
													var v3572 = v3563;
													var v3573 = v3562;
													var v3574 = v3561;
													var v3575 = f32();
													var v3576 = u32();
													var v3577 = bool();
													var v3578 = u32();
													var v3579 = u32();
													var v3580 = f32();
													loop {
														let v3581 = v3572;
														let v3582 = v3573;
														let v3583 = v3574;
														let v3584 = v3513 + (v3583 >> 3u) * 2u;
														let v3585 = pool_[v3584 * 4u];
														let v3586 = pool_[v3584 * 4u + 1u];
														let v3587 = pool_[v3584 * 4u + 2u];
														let v3588 = pool_[v3584 * 4u + 3u];
														let v3589 = pool_[v3584 * 4u + 4u];
														let v3590 = pool_[v3584 * 4u + 5u];
														let v3591 = pool_[v3584 * 4u + 6u];
														let v3592 = pool_[v3584 * 4u + 7u];
														let v3593 = (v3592 | (v3588 << 3u));
														let v3594 = (v3497 * max(max((bitcast<f32>(v3585) - v3508), ((v3508 - bitcast<f32>(v3589)) + 0f)), 0f));
														let v3595 = (v3498 * max(max((bitcast<f32>(v3586) - v3509), ((v3509 - bitcast<f32>(v3590)) + 0f)), 0f));
														let v3596 = (v3500 * max(max((bitcast<f32>(v3587) - v3510), ((v3510 - bitcast<f32>(v3591)) + 0f)), 0f));
														let v3597 = (((v3594 * v3594) + (v3595 * v3595)) + (v3596 * v3596));
														let v3598 = pool_[v3584 * 4u + 8u];
														let v3599 = pool_[v3584 * 4u + 9u];
														let v3600 = pool_[v3584 * 4u + 10u];
														let v3601 = pool_[v3584 * 4u + 11u];
														let v3602 = pool_[v3584 * 4u + 12u];
														let v3603 = pool_[v3584 * 4u + 13u];
														let v3604 = pool_[v3584 * 4u + 14u];
														let v3605 = pool_[v3584 * 4u + 15u];
														let v3606 = (v3605 | (v3601 << 3u));
														let v3607 = (v3497 * max(max((bitcast<f32>(v3598) - v3508), ((v3508 - bitcast<f32>(v3602)) + 0f)), 0f));
														let v3608 = (v3498 * max(max((bitcast<f32>(v3599) - v3509), ((v3509 - bitcast<f32>(v3603)) + 0f)), 0f));
														let v3609 = (v3500 * max(max((bitcast<f32>(v3600) - v3510), ((v3510 - bitcast<f32>(v3604)) + 0f)), 0f));
														let v3610 = (((v3607 * v3607) + (v3608 * v3608)) + (v3609 * v3609));
														let v3611 = (v3597 <= v3610);
														let v3612 = select(v3597, v3610, v3611);
														let v3613 = select(v3606, v3593, v3611);
														let v3614 = select(v3610, v3597, v3611);
														var v3615 = f32();
														var v3616 = true;
														if (!(v3612 < v3558)) {
															v3615 = min(v3612, v3582);
															v3616 = false;
														}
														var v3617 = v3615;
														var v3618 = v3581;
														if v3616 {
															stack[v3581 * 2u] = select(v3593, v3606, v3611);
															stack[v3581 * 2u + 1u] = bitcast<u32>(v3612);
															v3617 = v3582;
															v3618 = (v3581 + 1u);
														}
														let v3619 = (v3614 < v3558);
														let v3620 = (v3613 & 7u);
														if (!(v3619 & (v3620 == 0u))) {
															v3575 = v3617;
															v3576 = v3618;
															v3577 = v3619;
															v3578 = v3620;
															v3579 = v3613;
															v3580 = v3614;
															break;
														}
														else {
															v3572 = v3618;
															v3573 = v3617;
															v3574 = v3613;
															continue;
														}
													}
													v3566 = v3580;
													v3567 = v3579;
													v3568 = v3575;
													v3569 = v3576;
													v3570 = v3577;
													v3571 = v3578;
												}
												var v3621 = f32();
												var v3622 = true;
												if (!v3570) {
													v3621 = min(v3566, v3568);
													v3622 = false;
												}
												var v3623 = v3551;
												var v3624 = v3552;
												var v3625 = v3553;
												var v3626 = v3554;
												var v3627 = v3555;
												var v3628 = v3556;
												var v3629 = v3557;
												var v3630 = v3558;
												var v3631 = v3559;
												var v3632 = v3621;
												if v3622 {
													var v3633 = v3559;
													var v3634 = v3558;
													var v3635 = v3557;
													var v3636 = v3556;
													var v3637 = v3555;
													var v3638 = v3554;
													var v3639 = v3553;
													var v3640 = v3552;
													var v3641 = v3551;
													if (v3571 != 0u) {
														let v3642 = (v3567 >> 3u);
														let v3643 = colliders_[v3459];
														var v3644 = 0u;
														var v3645 = v3558;
														var v3646 = v3557;
														var v3647 = v3556;
														var v3648 = v3555;
														var v3649 = v3554;
														var v3650 = v3553;
														var v3651 = v3552;
														var v3652 = v3551;
														var v3653 = f32();
														var v3654 = bool();
														var v3655 = u32();
														var v3656 = bool();
														var v3657 = f32();
														var v3658 = f32();
														var v3659 = f32();
														var v3660 = f32();
														loop {
															let v3661 = v3644;
															let v3662 = v3645;
															let v3663 = v3646;
															let v3664 = v3647;
															let v3665 = v3648;
															let v3666 = v3649;
															let v3667 = v3650;
															let v3668 = v3651;
															let v3669 = v3652;
															let v3670 = (v3661 + v3642);
															let v3671 = (v3670 * 3u);
															let v3672 = v3643.z + v3671;
															let v3673 = pool_[v3672 * 4u];
															let v3674 = bitcast<f32>(v3673);
															let v3675 = pool_[v3672 * 4u + 1u];
															let v3676 = bitcast<f32>(v3675);
															let v3677 = pool_[v3672 * 4u + 2u];
															let v3678 = bitcast<f32>(v3677);
															let v3679 = pool_[v3672 * 4u + 4u];
															let v3680 = bitcast<f32>(v3679);
															let v3681 = pool_[v3672 * 4u + 5u];
															let v3682 = bitcast<f32>(v3681);
															let v3683 = pool_[v3672 * 4u + 6u];
															let v3684 = bitcast<f32>(v3683);
															let v3685 = pool_[v3672 * 4u + 8u];
															let v3686 = bitcast<f32>(v3685);
															let v3687 = pool_[v3672 * 4u + 9u];
															let v3688 = bitcast<f32>(v3687);
															let v3689 = pool_[v3672 * 4u + 10u];
															let v3690 = bitcast<f32>(v3689);
															var v3691 = v3674;
															var v3692 = v3676;
															var v3693 = v3678;
															var v3694 = v3680;
															var v3695 = v3682;
															var v3696 = v3684;
															var v3697 = v3686;
															var v3698 = v3688;
															var v3699 = v3690;
															if v3525 {
																let v3700 = colliders_[v3459 + 2u];
																let v3701 = v3700.x + v3671;
																let v3702 = pool_[v3701 * 4u];
																let v3703 = pool_[v3701 * 4u + 1u];
																let v3704 = pool_[v3701 * 4u + 2u];
																let v3705 = pool_[v3701 * 4u + 4u];
																let v3706 = pool_[v3701 * 4u + 5u];
																let v3707 = pool_[v3701 * 4u + 6u];
																let v3708 = pool_[v3701 * 4u + 8u];
																let v3709 = pool_[v3701 * 4u + 9u];
																let v3710 = pool_[v3701 * 4u + 10u];
																v3691 = (v3674 - (v3507 * bitcast<f32>(v3702)));
																v3692 = (v3676 - (v3507 * bitcast<f32>(v3703)));
																v3693 = (v3678 - (v3507 * bitcast<f32>(v3704)));
																v3694 = (v3680 - (v3507 * bitcast<f32>(v3705)));
																v3695 = (v3682 - (v3507 * bitcast<f32>(v3706)));
																v3696 = (v3684 - (v3507 * bitcast<f32>(v3707)));
																v3697 = (v3686 - (v3507 * bitcast<f32>(v3708)));
																v3698 = (v3688 - (v3507 * bitcast<f32>(v3709)));
																v3699 = (v3690 - (v3507 * bitcast<f32>(v3710)));
															}
															let v3711 = (v3691 - v3508);
															let v3712 = (v3692 - v3509);
															let v3713 = (v3693 - v3510);
															let v3714 = (v3694 - v3508);
															let v3715 = (v3695 - v3509);
															let v3716 = (v3696 - v3510);
															let v3717 = (v3697 - v3508);
															let v3718 = (v3698 - v3509);
															let v3719 = (v3699 - v3510);
															let v3720 = (v3497 * max(max(min(min(v3711, v3714), v3717), (0f - max(max(v3711, v3714), v3717))), 0f));
															let v3721 = (v3498 * max(max(min(min(v3712, v3715), v3718), (0f - max(max(v3712, v3715), v3718))), 0f));
															let v3722 = (v3500 * max(max(min(min(v3713, v3716), v3719), (0f - max(max(v3713, v3716), v3719))), 0f));
															var v3723 = v3669;
															var v3724 = v3668;
															var v3725 = v3667;
															var v3726 = v3666;
															var v3727 = v3665;
															var v3728 = v3664;
															var v3729 = v3663;
															var v3730 = v3662;
															if (!((((v3720 * v3720) + (v3721 * v3721)) + (v3722 * v3722)) >= v3662)) {
																let v3731 = (((v3474 * v3711) + (v3477 * v3712)) + (v3481 * v3713));
																let v3732 = (((v3475 * v3711) + (v3479 * v3712)) + (v3482 * v3713));
																let v3733 = (((v3476 * v3711) + (v3480 * v3712)) + (v3484 * v3713));
																let v3734 = (((v3474 * v3714) + (v3477 * v3715)) + (v3481 * v3716));
																let v3735 = (((v3475 * v3714) + (v3479 * v3715)) + (v3482 * v3716));
																let v3736 = (((v3476 * v3714) + (v3480 * v3715)) + (v3484 * v3716));
																let v3737 = (((v3474 * v3717) + (v3477 * v3718)) + (v3481 * v3719));
																let v3738 = (((v3475 * v3717) + (v3479 * v3718)) + (v3482 * v3719));
																let v3739 = (((v3476 * v3717) + (v3480 * v3718)) + (v3484 * v3719));
																let v3740 = (v3734 - v3731);
																let v3741 = (v3735 - v3732);
																let v3742 = (v3736 - v3733);
																let v3743 = (v3737 - v3734);
																let v3744 = (v3738 - v3735);
																let v3745 = (v3739 - v3736);
																let v3746 = (v3731 - v3737);
																let v3747 = (v3732 - v3738);
																let v3748 = (v3733 - v3739);
																let v3749 = ((v3741 * v3745) - (v3742 * v3744));
																let v3750 = ((v3742 * v3743) - (v3740 * v3745));
																let v3751 = ((v3740 * v3744) - (v3741 * v3743));
																let v3752 = inverseSqrt((((v3751 * v3751) + ((v3749 * v3749) + (v3750 * v3750))) + 1e-30f));
																let v3753 = (v3749 * v3752);
																let v3754 = (v3750 * v3752);
																let v3755 = (v3751 * v3752);
																let v3756 = ((v3733 * v3755) + ((v3731 * v3753) + (v3732 * v3754)));
																let v3757 = (-v3756);
																var v3758 = v3662;
																var v3759 = v3663;
																var v3760 = v3664;
																var v3761 = v3665;
																var v3762 = v3666;
																var v3763 = v3667;
																var v3764 = v3668;
																var v3765 = v3669;
																if (!((v3756 * v3756) >= v3662)) {
																	let v3766 = ((((((v3731 * v3741) - (v3732 * v3740)) * v3755) + ((((v3732 * v3742) - (v3733 * v3741)) * v3753) + (((v3733 * v3740) - (v3731 * v3742)) * v3754))) > 0f) & (((((v3734 * v3744) - (v3735 * v3743)) * v3755) + ((((v3735 * v3745) - (v3736 * v3744)) * v3753) + (((v3736 * v3743) - (v3734 * v3745)) * v3754))) > 0f));
																	let v3767 = ((((((v3737 * v3747) - (v3738 * v3746)) * v3755) + ((((v3738 * v3748) - (v3739 * v3747)) * v3753) + (((v3739 * v3746) - (v3737 * v3748)) * v3754))) > 0f) & v3766);
																	var v3768 = f32();
																	var v3769 = f32();
																	var v3770 = f32();
																	var v3771 = false;
																	var v3772 = true;
																	if (!v3767) {
																		let v3773 = min(max(((-((v3733 * v3742) + ((v3731 * v3740) + (v3732 * v3741)))) / (((v3742 * v3742) + ((v3740 * v3740) + (v3741 * v3741))) + 1e-36f)), 0f), 1f);
																		let v3774 = (v3731 + (v3740 * v3773));
																		let v3775 = (v3732 + (v3741 * v3773));
																		let v3776 = (v3733 + (v3742 * v3773));
																		let v3777 = min(max(((-((v3736 * v3745) + ((v3734 * v3743) + (v3735 * v3744)))) / (((v3745 * v3745) + ((v3743 * v3743) + (v3744 * v3744))) + 1e-36f)), 0f), 1f);
																		let v3778 = (v3734 + (v3743 * v3777));
																		let v3779 = (v3735 + (v3744 * v3777));
																		let v3780 = (v3736 + (v3745 * v3777));
																		let v3781 = (((v3776 * v3776) + ((v3774 * v3774) + (v3775 * v3775))) < ((v3780 * v3780) + ((v3778 * v3778) + (v3779 * v3779))));
																		let v3782 = select(v3778, v3774, v3781);
																		let v3783 = select(v3779, v3775, v3781);
																		let v3784 = select(v3780, v3776, v3781);
																		let v3785 = min(max(((-((v3739 * v3748) + ((v3737 * v3746) + (v3738 * v3747)))) / (((v3748 * v3748) + ((v3746 * v3746) + (v3747 * v3747))) + 1e-36f)), 0f), 1f);
																		let v3786 = (v3737 + (v3746 * v3785));
																		let v3787 = (v3738 + (v3747 * v3785));
																		let v3788 = (v3739 + (v3748 * v3785));
																		let v3789 = (((v3784 * v3784) + ((v3782 * v3782) + (v3783 * v3783))) < ((v3788 * v3788) + ((v3786 * v3786) + (v3787 * v3787))));
																		let v3790 = select(v3786, v3782, v3789);
																		let v3791 = select(v3787, v3783, v3789);
																		let v3792 = select(v3788, v3784, v3789);
																		v3768 = (-v3792);
																		v3769 = (-v3791);
																		v3770 = (-v3790);
																		v3771 = (((v3792 * v3792) + ((v3790 * v3790) + (v3791 * v3791))) < v3662);
																		v3772 = false;
																	}
																	var v3793 = v3768;
																	var v3794 = v3769;
																	var v3795 = v3770;
																	var v3796 = v3771;
																	if v3772 {
																		v3793 = (v3755 * v3757);
																		v3794 = (v3754 * v3757);
																		v3795 = (v3753 * v3757);
																		v3796 = true;
																	}
																	var v3797 = v3662;
																	var v3798 = v3663;
																	var v3799 = v3664;
																	var v3800 = v3665;
																	var v3801 = v3666;
																	var v3802 = v3667;
																	var v3803 = v3668;
																	var v3804 = v3669;
																	if v3796 {
																		let v3805 = (((v3753 * v3795) + (v3754 * v3794)) + (v3755 * v3793));
																		let v3806 = (((v3795 * v3795) + (v3794 * v3794)) + (v3793 * v3793));
																		let v3807 = (v3806 > 1e-24f);
																		let v3808 = select(v3753, v3795, v3807);
																		let v3809 = select(v3754, v3794, v3807);
																		let v3810 = select(v3755, v3793, v3807);
																		let v3811 = (v3805 * v3805);
																		let v3812 = (v3811 < (v3806 * 0.9999f));
																		var v3813 = 0f;
																		if (v3811 > (v3806 * 0.9f)) {
																			let v3814 = v3672 + u32((v3526 != (!(v3805 > 0f))));
																			let v3815 = pool_[v3814 * 4u + 3u];
																			v3813 = bitcast<f32>(v3815);
																		}
																		v3797 = v3806;
																		v3798 = v3808;
																		v3799 = v3809;
																		v3800 = v3810;
																		v3801 = true;
																		v3802 = v3670;
																		v3803 = v3812;
																		v3804 = v3813;
																	}
																	v3758 = v3797;
																	v3759 = v3798;
																	v3760 = v3799;
																	v3761 = v3800;
																	v3762 = v3801;
																	v3763 = v3802;
																	v3764 = v3803;
																	v3765 = v3804;
																}
																v3723 = v3765;
																v3724 = v3764;
																v3725 = v3763;
																v3726 = v3762;
																v3727 = v3761;
																v3728 = v3760;
																v3729 = v3759;
																v3730 = v3758;
															}
															let v3816 = (v3661 + 1u);
															if (v3816 == v3571) {
																v3653 = v3723;
																v3654 = v3724;
																v3655 = v3725;
																v3656 = v3726;
																v3657 = v3727;
																v3658 = v3728;
																v3659 = v3729;
																v3660 = v3730;
																break;
															}
															else {
																v3644 = v3816;
																v3645 = v3730;
																v3646 = v3729;
																v3647 = v3728;
																v3648 = v3727;
																v3649 = v3726;
																v3650 = v3725;
																v3651 = v3724;
																v3652 = v3723;
																continue;
															}
														}
														v3633 = true;
														v3634 = v3660;
														v3635 = v3659;
														v3636 = v3658;
														v3637 = v3657;
														v3638 = v3656;
														v3639 = v3655;
														v3640 = v3654;
														v3641 = v3653;
													}
													v3623 = v3641;
													v3624 = v3640;
													v3625 = v3639;
													v3626 = v3638;
													v3627 = v3637;
													v3628 = v3636;
													v3629 = v3635;
													v3630 = v3634;
													v3631 = v3633;
													v3632 = v3568;
												}
												let v3817 = (!v3624);
												var v3818 = u32();
												var v3819 = u32();
												var v3820 = f32();
												var v3821 = true;
												if (v3569 != 0u) {
													let v3822 = (v3569 + 4294967295u);
													let v3823 = stack[v3822 * 2u];
													let v3824 = stack[v3822 * 2u + 1u];
													v3818 = v3822;
													v3819 = v3823;
													v3820 = bitcast<f32>(v3824);
													v3821 = false;
												}
												if v3821 {
													v3540 = v3623;
													v3541 = v3624;
													v3542 = v3625;
													v3543 = v3626;
													v3544 = v3627;
													v3545 = v3628;
													v3546 = v3629;
													v3547 = v3630;
													v3548 = v3631;
													v3549 = v3632;
													v3550 = v3817;
													break;
												}
												else {
													v3527 = v3623;
													v3528 = v3624;
													v3529 = v3625;
													v3530 = v3626;
													v3531 = v3627;
													v3532 = v3628;
													v3533 = v3629;
													v3534 = v3630;
													v3535 = v3631;
													v3536 = v3820;
													v3537 = v3819;
													v3538 = v3632;
													v3539 = v3818;
													continue;
												}
											}
											let v3825 = select(select(max(sqrt(v3549), v2810), v2810, v3548), sqrt(v3547), v3543);
											let v3826 = inverseSqrt((((v3544 * v3544) + ((v3545 * v3545) + (v3546 * v3546))) + 1e-30f));
											let v3827 = (v3546 * v3826);
											let v3828 = (v3545 * v3826);
											let v3829 = (v3544 * v3826);
											let v3830 = min(min(v3497, v3498), v3500);
											let v3831 = max(max((((v3474 * v3474) + (v3475 * v3475)) + (v3476 * v3476)), (((v3477 * v3477) + (v3479 * v3479)) + (v3480 * v3480))), (((v3481 * v3481) + (v3482 * v3482)) + (v3484 * v3484)));
											let v3832 = select(0f, v3830, ((v3830 * v3830) > (v3831 * 0.6f)));
											let v3833 = (v3832 * v3540);
											var v3834 = v3451;
											var v3835 = v3452;
											var v3836 = v3453;
											var v3837 = v3454;
											var v3838 = v3455;
											var v3839 = v3456;
											if (v3825 < v2810) {
												var v3840 = u32();
												var v3841 = f32();
												var v3842 = f32();
												var v3843 = f32();
												var v3844 = f32();
												var v3845 = f32();
												var v3846 = f32();
												var v3847 = f32();
												var v3848 = u32();
												var v3849 = u32();
												var v3850 = u32();
												var v3851 = f32();
												var v3852 = f32();
												var v3853 = f32();
												var v3854 = f32();
												var v3855 = false;
												var v3856 = true;
												if v2805 {
													let v3857 = ((v3470 * v3829) + ((v3463 * v3827) + (v3467 * v3828)));
													let v3858 = ((v3471 * v3829) + ((v3464 * v3827) + (v3468 * v3828)));
													let v3859 = ((v3472 * v3829) + ((v3466 * v3827) + (v3469 * v3828)));
													let v3860 = (((v3463 * 0f) + (v3467 * 0f)) + (v3470 * 0f));
													let v3861 = (((v3464 * 0f) + (v3468 * 0f)) + (v3471 * 0f));
													let v3862 = (((v3466 * 0f) + (v3469 * 0f)) + (v3472 * 0f));
													let v3863 = ((v3542 << 12u) | v3458);
													let v3864 = (v3451 == 0u);
													let v3865 = (!v3864);
													var v3866 = v3456;
													var v3867 = v3455;
													var v3868 = v3454;
													var v3869 = v3453;
													var v3870 = v3452;
													if (!select(v3864, true, v125)) {
														let v3871 = stack[71u];
														let v3872 = v22 + (v3871 & 4095u) * 27u;
														let v3873 = colliders_[v3872 + 24u];
														let v3874 = v22 + (v3458 & 4095u) * 27u;
														let v3875 = colliders_[v3874 + 24u];
														var v3876 = v3452;
														var v3877 = v3453;
														var v3878 = v3454;
														var v3879 = v3455;
														var v3880 = v3456;
														if (v3873.w != v3875.w) {
															let v3881 = stack[67u];
															let v3882 = bitcast<f32>(v3881);
															var v3883 = u32();
															var v3884 = f32();
															var v3885 = f32();
															var v3886 = f32();
															var v3887 = f32();
															var v3888 = true;
															if (!(v3825 < v3882)) {
																var v3889 = v3452;
																var v3890 = v3453;
																var v3891 = v3454;
																var v3892 = v3455;
																var v3893 = v3456;
																if (v3825 < v3456) {
																	v3889 = v3863;
																	v3890 = v3859;
																	v3891 = v3858;
																	v3892 = v3857;
																	v3893 = v3825;
																}
																v3883 = v3889;
																v3884 = v3890;
																v3885 = v3891;
																v3886 = v3892;
																v3887 = v3893;
																v3888 = false;
															}
															var v3894 = v3883;
															var v3895 = v3884;
															var v3896 = v3885;
															var v3897 = v3886;
															var v3898 = v3887;
															if v3888 {
																let v3899 = stack[64u];
																let v3900 = stack[65u];
																let v3901 = stack[66u];
																v3894 = v3871;
																v3895 = bitcast<f32>(v3901);
																v3896 = bitcast<f32>(v3900);
																v3897 = bitcast<f32>(v3899);
																v3898 = v3882;
															}
															v3876 = v3894;
															v3877 = v3895;
															v3878 = v3896;
															v3879 = v3897;
															v3880 = v3898;
														}
														v3866 = v3880;
														v3867 = v3879;
														v3868 = v3878;
														v3869 = v3877;
														v3870 = v3876;
													}
													var v3902 = 0u;
													var v3903 = true;
													if v3865 {
														let v3904 = (v3825 * v3857);
														let v3905 = (v3825 * v3858);
														let v3906 = (v3825 * v3859);
														var v3907 = 0u;
														var v3908 = bool();
														var v3909 = u32();
														loop {
															let v3910 = v3907;
															let v3911 = v3910 * 2u;
															let v3912 = stack[v3911 * 4u + 67u];
															let v3913 = bitcast<f32>(v3912);
															var v3914 = u32();
															var v3915 = true;
															var v3916 = v3910;
															var v3917 = true;
															if (v3913 <= v3825) {
																let v3918 = stack[v3911 * 4u + 64u];
																let v3919 = stack[v3911 * 4u + 65u];
																let v3920 = stack[v3911 * 4u + 66u];
																var v3921 = u32();
																var v3922 = false;
																var v3923 = true;
																if (!((v3913 - ((v3906 * bitcast<f32>(v3920)) + ((v3904 * bitcast<f32>(v3918)) + (v3905 * bitcast<f32>(v3919))))) <= (abs(v3913) * 0.3f))) {
																	let v3924 = (v3910 + 1u);
																	v3921 = v3924;
																	v3922 = true;
																	v3923 = (v3924 == v3451);
																}
																v3914 = v3921;
																v3915 = v3922;
																v3916 = v3451;
																v3917 = v3923;
															}
															if v3917 {
																v3908 = v3915;
																v3909 = v3916;
																break;
															}
															else {
																v3907 = v3914;
																continue;
															}
														}
														v3902 = v3909;
														v3903 = v3908;
													}
													var v3925 = u32();
													var v3926 = f32();
													var v3927 = f32();
													var v3928 = f32();
													var v3929 = f32();
													var v3930 = f32();
													var v3931 = f32();
													var v3932 = f32();
													var v3933 = u32();
													var v3934 = v3451;
													var v3935 = false;
													if v3903 {
														var v3936 = v3902;
														var v3937 = v3863;
														var v3938 = v3862;
														var v3939 = v3861;
														var v3940 = v3860;
														var v3941 = v3825;
														var v3942 = v3859;
														var v3943 = v3858;
														var v3944 = v3857;
														if (v3902 < v3451) {
															let v3945 = (abs(v3825) * 0.3f);
															var v3946 = v3902;
															var v3947 = v3902;
															var v3948 = v3863;
															var v3949 = v3862;
															var v3950 = v3861;
															var v3951 = v3860;
															var v3952 = v3825;
															var v3953 = v3859;
															var v3954 = v3858;
															var v3955 = v3857;
															var v3956 = f32();
															var v3957 = f32();
															var v3958 = f32();
															var v3959 = f32();
															var v3960 = f32();
															var v3961 = f32();
															var v3962 = f32();
															var v3963 = u32();
															var v3964 = u32();
															loop {
																let v3965 = v3946;
																let v3966 = v3947;
																let v3967 = v3948;
																let v3968 = v3949;
																let v3969 = v3950;
																let v3970 = v3951;
																let v3971 = v3952;
																let v3972 = v3953;
																let v3973 = v3954;
																let v3974 = v3955;
																let v3975 = v3965 * 2u;
																let v3976 = stack[v3975 * 4u + 64u];
																let v3977 = bitcast<f32>(v3976);
																let v3978 = stack[v3975 * 4u + 65u];
																let v3979 = bitcast<f32>(v3978);
																let v3980 = stack[v3975 * 4u + 66u];
																let v3981 = bitcast<f32>(v3980);
																let v3982 = stack[v3975 * 4u + 67u];
																let v3983 = bitcast<f32>(v3982);
																var v3984 = v3974;
																var v3985 = v3973;
																var v3986 = v3972;
																var v3987 = v3971;
																var v3988 = v3970;
																var v3989 = v3969;
																var v3990 = v3968;
																var v3991 = v3967;
																var v3992 = v3966;
																if (!((v3825 - ((v3859 * (v3981 * v3983)) + ((v3857 * (v3977 * v3983)) + (v3858 * (v3979 * v3983))))) <= v3945)) {
																	let v3993 = stack[v3975 * 4u + 71u];
																	let v3994 = stack[v3975 * 4u + 70u];
																	let v3995 = stack[v3975 * 4u + 69u];
																	let v3996 = stack[v3975 * 4u + 68u];
																	let v3997 = v3966 * 2u;
																	stack[v3997 * 4u + 64u] = bitcast<u32>(v3974);
																	stack[v3997 * 4u + 65u] = bitcast<u32>(v3973);
																	stack[v3997 * 4u + 66u] = bitcast<u32>(v3972);
																	stack[v3997 * 4u + 67u] = bitcast<u32>(v3971);
																	stack[v3997 * 4u + 68u] = bitcast<u32>(v3970);
																	stack[v3997 * 4u + 69u] = bitcast<u32>(v3969);
																	stack[v3997 * 4u + 70u] = bitcast<u32>(v3968);
																	stack[v3997 * 4u + 71u] = v3967;
																	v3984 = v3977;
																	v3985 = v3979;
																	v3986 = v3981;
																	v3987 = v3983;
																	v3988 = bitcast<f32>(v3996);
																	v3989 = bitcast<f32>(v3995);
																	v3990 = bitcast<f32>(v3994);
																	v3991 = v3993;
																	v3992 = (v3966 + 1u);
																}
																let v3998 = (v3965 + 1u);
																if (v3998 == v3451) {
																	v3956 = v3984;
																	v3957 = v3985;
																	v3958 = v3986;
																	v3959 = v3987;
																	v3960 = v3988;
																	v3961 = v3989;
																	v3962 = v3990;
																	v3963 = v3991;
																	v3964 = v3992;
																	break;
																}
																else {
																	v3946 = v3998;
																	v3947 = v3992;
																	v3948 = v3991;
																	v3949 = v3990;
																	v3950 = v3989;
																	v3951 = v3988;
																	v3952 = v3987;
																	v3953 = v3986;
																	v3954 = v3985;
																	v3955 = v3984;
																	continue;
																}
															}
															v3936 = v3964;
															v3937 = v3963;
															v3938 = v3962;
															v3939 = v3961;
															v3940 = v3960;
															v3941 = v3959;
															v3942 = v3958;
															v3943 = v3957;
															v3944 = v3956;
														}
														v3925 = v3937;
														v3926 = v3938;
														v3927 = v3939;
														v3928 = v3940;
														v3929 = v3941;
														v3930 = v3942;
														v3931 = v3943;
														v3932 = v3944;
														v3933 = v3936;
														v3934 = v3936;
														v3935 = (v3936 < 4u);
													}
													v3840 = v3925;
													v3841 = v3926;
													v3842 = v3927;
													v3843 = v3928;
													v3844 = v3929;
													v3845 = v3930;
													v3846 = v3931;
													v3847 = v3932;
													v3848 = v3933;
													v3849 = v3934;
													v3850 = v3870;
													v3851 = v3869;
													v3852 = v3868;
													v3853 = v3867;
													v3854 = v3866;
													v3855 = v3935;
													v3856 = false;
												}
												var v3999 = v3840;
												var v4000 = v3841;
												var v4001 = v3842;
												var v4002 = v3843;
												var v4003 = v3844;
												var v4004 = v3845;
												var v4005 = v3846;
												var v4006 = v3847;
												var v4007 = v3848;
												var v4008 = v3849;
												var v4009 = v3850;
												var v4010 = v3851;
												var v4011 = v3852;
												var v4012 = v3853;
												var v4013 = v3854;
												var v4014 = v3855;
												if v3856 {
													let v4015 = colliders_[v3459 + 1u];
													let v4016 = (v3542 * 3u);
													let v4017 = v4015.x * 4u + v4016;
													let v4018 = pool_[v4017];
													let v4019 = pool_[v4017 + 1u];
													let v4020 = pool_[v4017 + 2u];
													let v4021 = ((v4019 | v4018) | v4020);
													var v4022 = v3829;
													var v4023 = v3828;
													var v4024 = v3827;
													var v4025 = v3825;
													if ((v4021 & 1073741823u) != 0u) {
														let v4026 = colliders_[v3459];
														let v4027 = (v3506 - (v3825 * v3829));
														let v4028 = (v3505 - (v3825 * v3828));
														let v4029 = (v3504 - (v3825 * v3827));
														let v4030 = v4026.z + v4016;
														let v4031 = pool_[v4030 * 4u];
														let v4032 = bitcast<f32>(v4031);
														let v4033 = pool_[v4030 * 4u + 1u];
														let v4034 = bitcast<f32>(v4033);
														let v4035 = pool_[v4030 * 4u + 2u];
														let v4036 = bitcast<f32>(v4035);
														let v4037 = ((((v3474 * v4032) + (v3477 * v4034)) + (v3481 * v4036)) - v4029);
														let v4038 = ((((v3475 * v4032) + (v3479 * v4034)) + (v3482 * v4036)) - v4028);
														let v4039 = ((((v3476 * v4032) + (v3480 * v4034)) + (v3484 * v4036)) - v4027);
														stack[0u] = bitcast<u32>(v4037);
														stack[1u] = bitcast<u32>(v4038);
														stack[2u] = bitcast<u32>(v4039);
														let v4040 = pool_[v4030 * 4u + 4u];
														let v4041 = bitcast<f32>(v4040);
														let v4042 = pool_[v4030 * 4u + 5u];
														let v4043 = bitcast<f32>(v4042);
														let v4044 = pool_[v4030 * 4u + 6u];
														let v4045 = bitcast<f32>(v4044);
														let v4046 = ((((v3474 * v4041) + (v3477 * v4043)) + (v3481 * v4045)) - v4029);
														let v4047 = ((((v3475 * v4041) + (v3479 * v4043)) + (v3482 * v4045)) - v4028);
														let v4048 = ((((v3476 * v4041) + (v3480 * v4043)) + (v3484 * v4045)) - v4027);
														stack[3u] = bitcast<u32>(v4046);
														stack[4u] = bitcast<u32>(v4047);
														stack[5u] = bitcast<u32>(v4048);
														let v4049 = pool_[v4030 * 4u + 8u];
														let v4050 = bitcast<f32>(v4049);
														let v4051 = pool_[v4030 * 4u + 9u];
														let v4052 = bitcast<f32>(v4051);
														let v4053 = pool_[v4030 * 4u + 10u];
														let v4054 = bitcast<f32>(v4053);
														let v4055 = ((((v3474 * v4050) + (v3477 * v4052)) + (v3481 * v4054)) - v4029);
														let v4056 = ((((v3475 * v4050) + (v3479 * v4052)) + (v3482 * v4054)) - v4028);
														let v4057 = ((((v3476 * v4050) + (v3480 * v4052)) + (v3484 * v4054)) - v4027);
														stack[6u] = bitcast<u32>(v4055);
														stack[7u] = bitcast<u32>(v4056);
														stack[8u] = bitcast<u32>(v4057);
														let v4058 = (v4046 - v4037);
														let v4059 = (v4047 - v4038);
														let v4060 = (v4048 - v4039);
														let v4061 = (v4055 - v4037);
														let v4062 = (v4056 - v4038);
														let v4063 = (v4057 - v4039);
														let v4064 = ((v4059 * v4063) - (v4060 * v4062));
														let v4065 = ((v4060 * v4061) - (v4058 * v4063));
														let v4066 = ((v4058 * v4062) - (v4059 * v4061));
														var v4067 = 1f;
														if v3541 {
															let v4068 = inverseSqrt((((v4066 * v4066) + ((v4064 * v4064) + (v4065 * v4065))) + 1e-30f));
															v4067 = ((v3829 * (v4066 * v4068)) + ((v3827 * (v4064 * v4068)) + (v3828 * (v4065 * v4068))));
														}
														var v4069 = v3827;
														var v4070 = v3828;
														var v4071 = v3829;
														if v3541 {
															let v4072 = inverseSqrt((((v4066 * v4066) + ((v4064 * v4064) + (v4065 * v4065))) + 1e-30f));
															let v4073 = select(1f, (-1f), (v4067 < 0f));
															v4069 = (v4073 * (v4064 * v4072));
															v4070 = (v4073 * (v4065 * v4072));
															v4071 = (v4073 * (v4066 * v4072));
														}
														let v4074 = (((v3474 * v4069) + (v3475 * v4070)) + (v3476 * v4071));
														let v4075 = (((v3477 * v4069) + (v3479 * v4070)) + (v3480 * v4071));
														let v4076 = (((v3481 * v4069) + (v3482 * v4070)) + (v3484 * v4071));
														let v4077 = (v4041 - v4032);
														let v4078 = (v4043 - v4034);
														let v4079 = (v4045 - v4036);
														let v4080 = (v4050 - v4032);
														let v4081 = (v4052 - v4034);
														let v4082 = (v4054 - v4036);
														let v4083 = sqrt(((v4076 * v4076) + ((v4074 * v4074) + (v4075 * v4075))));
														let v4084 = select(v4083, (-v4083), (((((v4077 * v4081) - (v4078 * v4080)) * v4076) + ((((v4078 * v4082) - (v4079 * v4081)) * v4074) + (((v4079 * v4080) - (v4077 * v4082)) * v4075))) < 0f));
														let v4085 = (v4084 * 0.001953125f);
														let v4086 = (!(v3832 == 0f));
														let v4087 = (1f / (((v4064 * v4069) + (v4065 * v4070)) + (v4066 * v4071)));
														var v4088 = 0u;
														var v4089 = f32();
														var v4090 = f32();
														var v4091 = f32();
														var v4092 = f32();
														var v4093 = f32();
														var v4094 = f32();
														var v4095 = f32();
														var v4096 = f32();
														var v4097 = u32();
														loop {
															let v4098 = v4088;
															let v4099 = v4089;
															let v4100 = v4090;
															let v4101 = v4091;
															let v4102 = v4092;
															var v4103 = u32();
															var v4104 = v4102;
															var v4105 = v4101;
															var v4106 = v4100;
															var v4107 = v4099;
															var v4108 = true;
															if (v4098 != 3u) {
																let v4109 = (v4098 + 1u);
																let v4110 = v4017 + v4098;
																let v4111 = pool_[v4110];
																let v4112 = f32(i32(u32(i32((v4111 << 22u)) >> 22u)));
																let v4113 = f32(i32(u32(i32((v4111 << 12u)) >> 22u)));
																let v4114 = f32(i32(u32(i32((v4111 << 2u)) >> 22u)));
																let v4115 = (v4085 * ((v3488 * v4114) + ((v3486 * v4112) + (v3487 * v4113))));
																let v4116 = (v4085 * ((v3492 * v4114) + ((v3490 * v4112) + (v3491 * v4113))));
																let v4117 = (v4085 * ((v3496 * v4114) + ((v3493 * v4112) + (v3495 * v4113))));
																let v4118 = v4098 * 3u;
																stack[v4118 + 9u] = bitcast<u32>(v4115);
																stack[v4118 + 10u] = bitcast<u32>(v4116);
																stack[v4118 + 11u] = bitcast<u32>(v4117);
																let v4119 = (v4086 | (!(((v4117 * v4117) + ((v4115 * v4115) + (v4116 * v4116))) > 0.09f)));
																let v4120 = (!v4119);
																var v4121 = v3825;
																var v4122 = v3827;
																var v4123 = v3828;
																var v4124 = v3829;
																if v4119 {
																	let v4125 = ((v4098 + 2u) % 3u) * 3u;
																	let v4126 = stack[v4125];
																	let v4127 = stack[v4125 + 1u];
																	let v4128 = stack[v4125 + 2u];
																	let v4129 = select(v4109, 0u, (v4109 == 3u)) * 3u;
																	let v4130 = stack[v4129];
																	let v4131 = bitcast<f32>(v4130);
																	let v4132 = stack[v4129 + 1u];
																	let v4133 = bitcast<f32>(v4132);
																	let v4134 = stack[v4129 + 2u];
																	let v4135 = bitcast<f32>(v4134);
																	let v4136 = (bitcast<f32>(v4126) - v4131);
																	let v4137 = (bitcast<f32>(v4127) - v4133);
																	let v4138 = (bitcast<f32>(v4128) - v4135);
																	let v4139 = (v4087 * ((v4070 * v4138) - (v4071 * v4137)));
																	let v4140 = (v4087 * ((v4071 * v4136) - (v4069 * v4138)));
																	let v4141 = (v4087 * ((v4069 * v4137) - (v4070 * v4136)));
																	let v4142 = v4098 * 3u;
																	stack[v4142 + 18u] = bitcast<u32>(v4139);
																	stack[v4142 + 19u] = bitcast<u32>(v4140);
																	stack[v4142 + 20u] = bitcast<u32>(v4141);
																	local2[v4098] = bitcast<u32>((-((v4135 * v4141) + ((v4131 * v4139) + (v4133 * v4140)))));
																	v4121 = v4099;
																	v4122 = v4100;
																	v4123 = v4101;
																	v4124 = v4102;
																}
																v4103 = v4109;
																v4104 = v4124;
																v4105 = v4123;
																v4106 = v4122;
																v4107 = v4121;
																v4108 = v4120;
															}
															if v4108 {
																v4093 = v4104;
																v4094 = v4105;
																v4095 = v4106;
																v4096 = v4107;
																v4097 = v4098;
																break;
															}
															else {
																v4088 = v4103;
																v4089 = v4107;
																v4090 = v4106;
																v4091 = v4105;
																v4092 = v4104;
																continue;
															}
														}
														var v4143 = v4093;
														var v4144 = v4094;
														var v4145 = v4095;
														var v4146 = v4096;
														if (v4097 > 2u) {
															var v4147 = 0u;
															var v4148 = 0f;
															var v4149 = 0f;
															var v4150 = 0f;
															var v4151 = 0f;
															var v4152 = f32();
															var v4153 = f32();
															var v4154 = f32();
															var v4155 = f32();
															loop {
																let v4156 = v4147;
																let v4157 = v4148;
																let v4158 = v4149;
																let v4159 = v4150;
																let v4160 = v4151;
																let v4161 = (v4156 + 1u);
																let v4162 = (v4161 == 3u);
																let v4163 = select(v4161, 0u, v4162);
																let v4164 = v4156 * 3u;
																let v4165 = stack[v4164];
																let v4166 = stack[v4164 + 1u];
																let v4167 = stack[v4164 + 2u];
																let v4168 = v4163 * 3u;
																let v4169 = stack[v4168];
																let v4170 = stack[v4168 + 1u];
																let v4171 = stack[v4168 + 2u];
																let v4172 = (bitcast<f32>(v4165) - bitcast<f32>(v4169));
																let v4173 = (bitcast<f32>(v4166) - bitcast<f32>(v4170));
																let v4174 = (bitcast<f32>(v4167) - bitcast<f32>(v4171));
																let v4175 = v4156 * 3u;
																let v4176 = stack[v4175 + 9u];
																let v4177 = stack[v4175 + 10u];
																let v4178 = stack[v4175 + 11u];
																let v4179 = v4163 * 3u;
																let v4180 = stack[v4179 + 9u];
																let v4181 = stack[v4179 + 10u];
																let v4182 = stack[v4179 + 11u];
																let v4183 = (((v4172 * (bitcast<f32>(v4176) - bitcast<f32>(v4180))) + (v4173 * (bitcast<f32>(v4177) - bitcast<f32>(v4181)))) + (v4174 * (bitcast<f32>(v4178) - bitcast<f32>(v4182))));
																let v4184 = ((v4183 * 0.5f) * min(max((4f - ((abs(v4183) * 4f) / (sqrt((((v4172 * v4172) + (v4173 * v4173)) + (v4174 * v4174))) * 0.7f))), 0f), 1f));
																let v4185 = local2[v4156];
																let v4186 = bitcast<f32>(v4185);
																let v4187 = local2[v4163];
																let v4188 = bitcast<f32>(v4187);
																let v4189 = (v4157 + ((v4186 * v4188) * v4184));
																let v4190 = v4156 * 3u;
																let v4191 = stack[v4190 + 18u];
																let v4192 = stack[v4190 + 19u];
																let v4193 = stack[v4190 + 20u];
																let v4194 = v4163 * 3u;
																let v4195 = stack[v4194 + 18u];
																let v4196 = stack[v4194 + 19u];
																let v4197 = stack[v4194 + 20u];
																let v4198 = (v4158 + (((v4188 * bitcast<f32>(v4191)) + (v4186 * bitcast<f32>(v4195))) * v4184));
																let v4199 = (v4159 + (((v4188 * bitcast<f32>(v4192)) + (v4186 * bitcast<f32>(v4196))) * v4184));
																let v4200 = (v4160 + (((v4188 * bitcast<f32>(v4193)) + (v4186 * bitcast<f32>(v4197))) * v4184));
																if v4162 {
																	v4152 = v4189;
																	v4153 = v4198;
																	v4154 = v4199;
																	v4155 = v4200;
																	break;
																}
																else {
																	v4147 = v4161;
																	v4148 = v4189;
																	v4149 = v4198;
																	v4150 = v4199;
																	v4151 = v4200;
																	continue;
																}
															}
															var v4201 = v3829;
															var v4202 = v3828;
															var v4203 = v3827;
															var v4204 = v3825;
															if (!(v4152 >= 0f)) {
																let v4205 = min(max((((v4152 * 2f) / v127) + 2f), 0f), 1f);
																let v4206 = ((v4071 * v4155) + ((v4070 * v4154) + (v4069 * v4153)));
																let v4207 = (v4069 - ((v4153 - (v4069 * v4206)) * v4205));
																let v4208 = (v4070 - ((v4154 - (v4070 * v4206)) * v4205));
																let v4209 = (v4071 - ((v4155 - (v4071 * v4206)) * v4205));
																let v4210 = inverseSqrt((((v4209 * v4209) + ((v4207 * v4207) + (v4208 * v4208))) + 1e-30f));
																v4201 = (v4209 * v4210);
																v4202 = (v4208 * v4210);
																v4203 = (v4207 * v4210);
																v4204 = (v3825 + (abs(v4067) * min((-v4152), v127)));
															}
															v4143 = v4201;
															v4144 = v4202;
															v4145 = v4203;
															v4146 = v4204;
														}
														v4022 = v4143;
														v4023 = v4144;
														v4024 = v4145;
														v4025 = v4146;
													}
													var v4211 = u32();
													var v4212 = f32();
													var v4213 = f32();
													var v4214 = f32();
													var v4215 = f32();
													var v4216 = f32();
													var v4217 = f32();
													var v4218 = f32();
													var v4219 = u32();
													var v4220 = u32();
													var v4221 = u32();
													var v4222 = f32();
													var v4223 = f32();
													var v4224 = f32();
													var v4225 = f32();
													var v4226 = v3855;
													var v4227 = true;
													if v3550 {
														let v4228 = colliders_[v3459];
														let v4229 = v4228.z + v4016;
														let v4230 = ((v3476 * v3829) + ((v3474 * v3827) + (v3475 * v3828)));
														let v4231 = ((v3480 * v3829) + ((v3477 * v3827) + (v3479 * v3828)));
														let v4232 = ((v3484 * v3829) + ((v3481 * v3827) + (v3482 * v3828)));
														let v4233 = pool_[v4229 * 4u];
														let v4234 = bitcast<f32>(v4233);
														let v4235 = pool_[v4229 * 4u + 1u];
														let v4236 = bitcast<f32>(v4235);
														let v4237 = pool_[v4229 * 4u + 2u];
														let v4238 = bitcast<f32>(v4237);
														let v4239 = pool_[v4229 * 4u + 4u];
														let v4240 = pool_[v4229 * 4u + 5u];
														let v4241 = pool_[v4229 * 4u + 6u];
														let v4242 = (bitcast<f32>(v4239) - v4234);
														let v4243 = (bitcast<f32>(v4240) - v4236);
														let v4244 = (bitcast<f32>(v4241) - v4238);
														let v4245 = pool_[v4229 * 4u + 8u];
														let v4246 = pool_[v4229 * 4u + 9u];
														let v4247 = pool_[v4229 * 4u + 10u];
														let v4248 = (bitcast<f32>(v4245) - v4234);
														let v4249 = (bitcast<f32>(v4246) - v4236);
														let v4250 = (bitcast<f32>(v4247) - v4238);
														let v4251 = (((v4232 * ((v4242 * v4249) - (v4243 * v4248))) + ((v4230 * ((v4243 * v4250) - (v4244 * v4249))) + (v4231 * ((v4244 * v4248) - (v4242 * v4250))))) < 0f);
														var v4252 = 0f;
														var v4253 = 0u;
														var v4254 = f32();
														loop {
															let v4255 = v4252;
															let v4256 = v4253;
															let v4257 = (v4256 + v4016);
															let v4258 = (v4256 + 1u);
															let v4259 = (v4258 == 3u);
															let v4260 = (select(v4258, 0u, v4259) + v4016);
															let v4261 = v4228.z + v4260;
															let v4262 = pool_[v4261 * 4u];
															let v4263 = pool_[v4261 * 4u + 1u];
															let v4264 = pool_[v4261 * 4u + 2u];
															let v4265 = v4228.z + v4257;
															let v4266 = pool_[v4265 * 4u];
															let v4267 = pool_[v4265 * 4u + 1u];
															let v4268 = pool_[v4265 * 4u + 2u];
															let v4269 = (bitcast<f32>(v4262) - bitcast<f32>(v4266));
															let v4270 = (bitcast<f32>(v4263) - bitcast<f32>(v4267));
															let v4271 = (bitcast<f32>(v4264) - bitcast<f32>(v4268));
															let v4272 = v4015.x * 4u + v4257;
															let v4273 = pool_[v4272];
															let v4274 = v4015.x * 4u + v4260;
															let v4275 = pool_[v4274];
															let v4276 = ((v4269 * f32(i32((u32(i32((v4273 << 22u)) >> 22u) - u32(i32((v4275 << 22u)) >> 22u))))) + (v4270 * f32(i32((u32(i32((v4273 << 12u)) >> 22u) - u32(i32((v4275 << 12u)) >> 22u))))));
															let v4277 = ((v4271 * f32(i32((u32(i32((v4273 << 2u)) >> 22u) - u32(i32((v4275 << 2u)) >> 22u))))) + v4276);
															let v4278 = max(v4255, (select(v4277, (-v4277), v4251) / (((((v4269 * v4269) + (v4270 * v4270)) + (v4271 * v4271)) * 512f) + 1e-36f)));
															if v4259 {
																v4254 = v4278;
																break;
															}
															else {
																v4252 = v4278;
																v4253 = v4258;
																continue;
															}
														}
														let v4279 = colliders_[v3459 + 25u];
														var v4280 = u32();
														var v4281 = f32();
														var v4282 = f32();
														var v4283 = f32();
														var v4284 = f32();
														var v4285 = f32();
														var v4286 = f32();
														var v4287 = f32();
														var v4288 = u32();
														var v4289 = v3451;
														var v4290 = v3452;
														var v4291 = v3453;
														var v4292 = v3454;
														var v4293 = v3455;
														var v4294 = v3456;
														var v4295 = v3855;
														if (!(bitcast<f32>(v4279.y) > 0f)) {
															let v4296 = (v4254 / sqrt(((v4232 * v4232) + ((v4230 * v4230) + (v4231 * v4231)))));
															let v4297 = select(0f, (-sqrt(v4296)), ((v29 * v4296) > 0.25f));
															let v4298 = (v3829 * v4297);
															let v4299 = (v3828 * v4297);
															let v4300 = (v3827 * v4297);
															let v4301 = colliders_[v3459 + 26u];
															let v4302 = (v123 * bitcast<f32>(v4301.y));
															let v4303 = (v123 * bitcast<f32>(v4301.z));
															let v4304 = (v123 * bitcast<f32>(v4301.w));
															let v4305 = select((v4304 * 1e+06f), v4304, v124);
															let v4306 = (v4025 + (v29 * min((((((v4302 + v4303) + v4305) * 0.7853982f) / (((v4302 * v4305) + ((v4302 * v4303) + (v4303 * v4305))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4307 = (((v3463 * v4024) + (v3467 * v4023)) + (v3470 * v4022));
															let v4308 = (((v3464 * v4024) + (v3468 * v4023)) + (v3471 * v4022));
															let v4309 = (((v3466 * v4024) + (v3469 * v4023)) + (v3472 * v4022));
															let v4310 = ((v3470 * v4298) + ((v3463 * v4300) + (v3467 * v4299)));
															let v4311 = ((v3471 * v4298) + ((v3464 * v4300) + (v3468 * v4299)));
															let v4312 = ((v3472 * v4298) + ((v3466 * v4300) + (v3469 * v4299)));
															let v4313 = ((v3542 << 12u) | v3458);
															let v4314 = (v3451 == 0u);
															let v4315 = (!v4314);
															var v4316 = v3456;
															var v4317 = v3455;
															var v4318 = v3454;
															var v4319 = v3453;
															var v4320 = v3452;
															if (!select(v4314, true, v125)) {
																let v4321 = stack[71u];
																let v4322 = v22 + (v4321 & 4095u) * 27u;
																let v4323 = colliders_[v4322 + 24u];
																let v4324 = v22 + (v3458 & 4095u) * 27u;
																let v4325 = colliders_[v4324 + 24u];
																var v4326 = v3452;
																var v4327 = v3453;
																var v4328 = v3454;
																var v4329 = v3455;
																var v4330 = v3456;
																if (v4323.w != v4325.w) {
																	let v4331 = stack[67u];
																	let v4332 = bitcast<f32>(v4331);
																	var v4333 = u32();
																	var v4334 = f32();
																	var v4335 = f32();
																	var v4336 = f32();
																	var v4337 = f32();
																	var v4338 = true;
																	if (!(v4306 < v4332)) {
																		var v4339 = v3452;
																		var v4340 = v3453;
																		var v4341 = v3454;
																		var v4342 = v3455;
																		var v4343 = v3456;
																		if (v4306 < v3456) {
																			v4339 = v4313;
																			v4340 = v4309;
																			v4341 = v4308;
																			v4342 = v4307;
																			v4343 = v4306;
																		}
																		v4333 = v4339;
																		v4334 = v4340;
																		v4335 = v4341;
																		v4336 = v4342;
																		v4337 = v4343;
																		v4338 = false;
																	}
																	var v4344 = v4333;
																	var v4345 = v4334;
																	var v4346 = v4335;
																	var v4347 = v4336;
																	var v4348 = v4337;
																	if v4338 {
																		let v4349 = stack[64u];
																		let v4350 = stack[65u];
																		let v4351 = stack[66u];
																		v4344 = v4321;
																		v4345 = bitcast<f32>(v4351);
																		v4346 = bitcast<f32>(v4350);
																		v4347 = bitcast<f32>(v4349);
																		v4348 = v4332;
																	}
																	v4326 = v4344;
																	v4327 = v4345;
																	v4328 = v4346;
																	v4329 = v4347;
																	v4330 = v4348;
																}
																v4316 = v4330;
																v4317 = v4329;
																v4318 = v4328;
																v4319 = v4327;
																v4320 = v4326;
															}
															var v4352 = 0u;
															var v4353 = true;
															if v4315 {
																let v4354 = (!(((v4312 * v4312) + ((v4310 * v4310) + (v4311 * v4311))) == 0f));
																let v4355 = (v4307 * v4306);
																let v4356 = (v4308 * v4306);
																let v4357 = (v4309 * v4306);
																var v4358 = 0u;
																var v4359 = bool();
																var v4360 = u32();
																loop {
																	let v4361 = v4358;
																	let v4362 = v4361 * 2u;
																	let v4363 = stack[v4362 * 4u + 67u];
																	let v4364 = bitcast<f32>(v4363);
																	var v4365 = u32();
																	var v4366 = true;
																	var v4367 = v4361;
																	var v4368 = true;
																	if (v4364 <= v4306) {
																		let v4369 = stack[v4362 * 4u + 64u];
																		let v4370 = bitcast<f32>(v4369);
																		let v4371 = stack[v4362 * 4u + 65u];
																		let v4372 = bitcast<f32>(v4371);
																		let v4373 = stack[v4362 * 4u + 66u];
																		let v4374 = bitcast<f32>(v4373);
																		let v4375 = (((v4307 * v4370) + (v4308 * v4372)) + (v4309 * v4374));
																		let v4376 = (v4375 > 0.42f);
																		var v4377 = false;
																		var v4378 = (!v4376);
																		if v4376 {
																			v4377 = true;
																			v4378 = (!((v4306 - v4364) < (v4364 * (1f - v4375))));
																		}
																		var v4379 = true;
																		var v4380 = v4377;
																		if v4378 {
																			var v4381 = bool();
																			var v4382 = false;
																			var v4383 = true;
																			if v4354 {
																				var v4384 = bool();
																				var v4385 = false;
																				if (!(v4375 > 0.48f)) {
																					v4384 = ((v4364 - ((v4357 * v4374) + ((v4355 * v4370) + (v4356 * v4372)))) <= (abs(v4364) * 0.3f));
																					v4385 = true;
																				}
																				v4381 = v4384;
																				v4382 = v4385;
																				v4383 = false;
																			}
																			var v4386 = v4381;
																			var v4387 = v4382;
																			if v4383 {
																				v4386 = (v4375 > 0.95f);
																				v4387 = true;
																			}
																			var v4388 = v4383;
																			var v4389 = false;
																			if v4387 {
																				v4388 = false;
																				v4389 = (!v4386);
																			}
																			v4379 = v4388;
																			v4380 = v4389;
																		}
																		var v4390 = u32();
																		var v4391 = v4379;
																		var v4392 = true;
																		if v4380 {
																			let v4393 = (v4361 + 1u);
																			v4390 = v4393;
																			v4391 = true;
																			v4392 = (v4393 == v3451);
																		}
																		v4365 = v4390;
																		v4366 = v4391;
																		v4367 = v3451;
																		v4368 = v4392;
																	}
																	if v4368 {
																		v4359 = v4366;
																		v4360 = v4367;
																		break;
																	}
																	else {
																		v4358 = v4365;
																		continue;
																	}
																}
																v4352 = v4360;
																v4353 = v4359;
															}
															var v4394 = u32();
															var v4395 = f32();
															var v4396 = f32();
															var v4397 = f32();
															var v4398 = f32();
															var v4399 = f32();
															var v4400 = f32();
															var v4401 = f32();
															var v4402 = u32();
															var v4403 = v3451;
															var v4404 = v3855;
															if v4353 {
																var v4405 = v4352;
																var v4406 = v4313;
																var v4407 = v4312;
																var v4408 = v4311;
																var v4409 = v4310;
																var v4410 = v4306;
																var v4411 = v4309;
																var v4412 = v4308;
																var v4413 = v4307;
																if (v4352 < v3451) {
																	let v4414 = (abs(v4306) * 0.3f);
																	var v4415 = v4352;
																	var v4416 = v4352;
																	var v4417 = v4313;
																	var v4418 = v4312;
																	var v4419 = v4311;
																	var v4420 = v4310;
																	var v4421 = v4306;
																	var v4422 = v4309;
																	var v4423 = v4308;
																	var v4424 = v4307;
																	var v4425 = f32();
																	var v4426 = f32();
																	var v4427 = f32();
																	var v4428 = f32();
																	var v4429 = f32();
																	var v4430 = f32();
																	var v4431 = f32();
																	var v4432 = u32();
																	var v4433 = u32();
																	loop {
																		let v4434 = v4415;
																		let v4435 = v4416;
																		let v4436 = v4417;
																		let v4437 = v4418;
																		let v4438 = v4419;
																		let v4439 = v4420;
																		let v4440 = v4421;
																		let v4441 = v4422;
																		let v4442 = v4423;
																		let v4443 = v4424;
																		let v4444 = v4434 * 2u;
																		let v4445 = stack[v4444 * 4u + 64u];
																		let v4446 = bitcast<f32>(v4445);
																		let v4447 = stack[v4444 * 4u + 65u];
																		let v4448 = bitcast<f32>(v4447);
																		let v4449 = stack[v4444 * 4u + 66u];
																		let v4450 = bitcast<f32>(v4449);
																		let v4451 = stack[v4444 * 4u + 67u];
																		let v4452 = bitcast<f32>(v4451);
																		let v4453 = stack[v4444 * 4u + 68u];
																		let v4454 = bitcast<f32>(v4453);
																		let v4455 = stack[v4444 * 4u + 69u];
																		let v4456 = bitcast<f32>(v4455);
																		let v4457 = stack[v4444 * 4u + 70u];
																		let v4458 = bitcast<f32>(v4457);
																		let v4459 = stack[v4444 * 4u + 71u];
																		let v4460 = (((v4307 * v4446) + (v4308 * v4448)) + (v4309 * v4450));
																		let v4461 = (v4460 > 0.42f);
																		var v4462 = false;
																		var v4463 = (!v4461);
																		if v4461 {
																			v4462 = true;
																			v4463 = (!((v4452 - v4306) < (v4306 * (1f - v4460))));
																		}
																		var v4464 = v4462;
																		if v4463 {
																			var v4465 = bool();
																			var v4466 = false;
																			var v4467 = true;
																			if (!((((v4454 * v4454) + (v4456 * v4456)) + (v4458 * v4458)) == 0f)) {
																				var v4468 = bool();
																				var v4469 = false;
																				if (!(v4460 > 0.48f)) {
																					v4468 = ((v4306 - ((v4309 * (v4450 * v4452)) + ((v4307 * (v4446 * v4452)) + (v4308 * (v4448 * v4452))))) <= v4414);
																					v4469 = true;
																				}
																				v4465 = v4468;
																				v4466 = v4469;
																				v4467 = false;
																			}
																			var v4470 = v4465;
																			var v4471 = v4466;
																			if v4467 {
																				v4470 = (v4460 > 0.95f);
																				v4471 = true;
																			}
																			var v4472 = false;
																			if v4471 {
																				v4472 = (!v4470);
																			}
																			v4464 = v4472;
																		}
																		var v4473 = v4443;
																		var v4474 = v4442;
																		var v4475 = v4441;
																		var v4476 = v4440;
																		var v4477 = v4439;
																		var v4478 = v4438;
																		var v4479 = v4437;
																		var v4480 = v4436;
																		var v4481 = v4435;
																		if v4464 {
																			let v4482 = v4435 * 2u;
																			stack[v4482 * 4u + 64u] = bitcast<u32>(v4443);
																			stack[v4482 * 4u + 65u] = bitcast<u32>(v4442);
																			stack[v4482 * 4u + 66u] = bitcast<u32>(v4441);
																			stack[v4482 * 4u + 67u] = bitcast<u32>(v4440);
																			stack[v4482 * 4u + 68u] = bitcast<u32>(v4439);
																			stack[v4482 * 4u + 69u] = bitcast<u32>(v4438);
																			stack[v4482 * 4u + 70u] = bitcast<u32>(v4437);
																			stack[v4482 * 4u + 71u] = v4436;
																			v4473 = v4446;
																			v4474 = v4448;
																			v4475 = v4450;
																			v4476 = v4452;
																			v4477 = v4454;
																			v4478 = v4456;
																			v4479 = v4458;
																			v4480 = v4459;
																			v4481 = (v4435 + 1u);
																		}
																		let v4483 = (v4434 + 1u);
																		if (v4483 == v3451) {
																			v4425 = v4473;
																			v4426 = v4474;
																			v4427 = v4475;
																			v4428 = v4476;
																			v4429 = v4477;
																			v4430 = v4478;
																			v4431 = v4479;
																			v4432 = v4480;
																			v4433 = v4481;
																			break;
																		}
																		else {
																			v4415 = v4483;
																			v4416 = v4481;
																			v4417 = v4480;
																			v4418 = v4479;
																			v4419 = v4478;
																			v4420 = v4477;
																			v4421 = v4476;
																			v4422 = v4475;
																			v4423 = v4474;
																			v4424 = v4473;
																			continue;
																		}
																	}
																	v4405 = v4433;
																	v4406 = v4432;
																	v4407 = v4431;
																	v4408 = v4430;
																	v4409 = v4429;
																	v4410 = v4428;
																	v4411 = v4427;
																	v4412 = v4426;
																	v4413 = v4425;
																}
																v4394 = v4406;
																v4395 = v4407;
																v4396 = v4408;
																v4397 = v4409;
																v4398 = v4410;
																v4399 = v4411;
																v4400 = v4412;
																v4401 = v4413;
																v4402 = v4405;
																v4403 = v4405;
																v4404 = (v4405 < 4u);
															}
															v4280 = v4394;
															v4281 = v4395;
															v4282 = v4396;
															v4283 = v4397;
															v4284 = v4398;
															v4285 = v4399;
															v4286 = v4400;
															v4287 = v4401;
															v4288 = v4402;
															v4289 = v4403;
															v4290 = v4320;
															v4291 = v4319;
															v4292 = v4318;
															v4293 = v4317;
															v4294 = v4316;
															v4295 = v4404;
														}
														v4211 = v4280;
														v4212 = v4281;
														v4213 = v4282;
														v4214 = v4283;
														v4215 = v4284;
														v4216 = v4285;
														v4217 = v4286;
														v4218 = v4287;
														v4219 = v4288;
														v4220 = v4289;
														v4221 = v4290;
														v4222 = v4291;
														v4223 = v4292;
														v4224 = v4293;
														v4225 = v4294;
														v4226 = v4295;
														v4227 = false;
													}
													var v4484 = v4211;
													var v4485 = v4212;
													var v4486 = v4213;
													var v4487 = v4214;
													var v4488 = v4215;
													var v4489 = v4216;
													var v4490 = v4217;
													var v4491 = v4218;
													var v4492 = v4219;
													var v4493 = v4220;
													var v4494 = v4221;
													var v4495 = v4222;
													var v4496 = v4223;
													var v4497 = v4224;
													var v4498 = v4225;
													var v4499 = v4226;
													if v4227 {
														let v4500 = colliders_[v3459];
														var v4501 = f32();
														var v4502 = f32();
														var v4503 = f32();
														var v4504 = f32();
														var v4505 = f32();
														var v4506 = f32();
														var v4507 = f32();
														var v4508 = f32();
														var v4509 = f32();
														var v4510 = f32();
														var v4511 = f32();
														var v4512 = f32();
														var v4513 = f32();
														var v4514 = true;
														if ((v4021 & 1073741824u) != 0u) {
															let v4515 = (v3825 * v3827);
															let v4516 = (v3825 * v3828);
															let v4517 = (v3825 * v3829);
															let v4518 = v4500.z + v4016;
															let v4519 = pool_[v4518 * 4u];
															let v4520 = bitcast<f32>(v4519);
															let v4521 = pool_[v4518 * 4u + 1u];
															let v4522 = bitcast<f32>(v4521);
															let v4523 = pool_[v4518 * 4u + 2u];
															let v4524 = bitcast<f32>(v4523);
															let v4525 = pool_[v4518 * 4u + 4u];
															let v4526 = bitcast<f32>(v4525);
															let v4527 = pool_[v4518 * 4u + 5u];
															let v4528 = bitcast<f32>(v4527);
															let v4529 = pool_[v4518 * 4u + 6u];
															let v4530 = bitcast<f32>(v4529);
															let v4531 = pool_[v4518 * 4u + 8u];
															let v4532 = bitcast<f32>(v4531);
															let v4533 = pool_[v4518 * 4u + 9u];
															let v4534 = bitcast<f32>(v4533);
															let v4535 = pool_[v4518 * 4u + 10u];
															let v4536 = bitcast<f32>(v4535);
															var v4537 = v4520;
															var v4538 = v4522;
															var v4539 = v4524;
															var v4540 = v4526;
															var v4541 = v4528;
															var v4542 = v4530;
															var v4543 = v4532;
															var v4544 = v4534;
															var v4545 = v4536;
															if v3525 {
																let v4546 = colliders_[v3459 + 2u];
																let v4547 = v4546.x + v4016;
																let v4548 = pool_[v4547 * 4u];
																let v4549 = pool_[v4547 * 4u + 1u];
																let v4550 = pool_[v4547 * 4u + 2u];
																let v4551 = pool_[v4547 * 4u + 4u];
																let v4552 = pool_[v4547 * 4u + 5u];
																let v4553 = pool_[v4547 * 4u + 6u];
																let v4554 = pool_[v4547 * 4u + 8u];
																let v4555 = pool_[v4547 * 4u + 9u];
																let v4556 = pool_[v4547 * 4u + 10u];
																v4537 = (v4520 - (v3507 * bitcast<f32>(v4548)));
																v4538 = (v4522 - (v3507 * bitcast<f32>(v4549)));
																v4539 = (v4524 - (v3507 * bitcast<f32>(v4550)));
																v4540 = (v4526 - (v3507 * bitcast<f32>(v4551)));
																v4541 = (v4528 - (v3507 * bitcast<f32>(v4552)));
																v4542 = (v4530 - (v3507 * bitcast<f32>(v4553)));
																v4543 = (v4532 - (v3507 * bitcast<f32>(v4554)));
																v4544 = (v4534 - (v3507 * bitcast<f32>(v4555)));
																v4545 = (v4536 - (v3507 * bitcast<f32>(v4556)));
															}
															let v4557 = (v3506 - v4517);
															let v4558 = (v3505 - v4516);
															let v4559 = (v3504 - v4515);
															let v4560 = ((((v3474 * v4537) + (v3477 * v4538)) + (v3481 * v4539)) - v4559);
															let v4561 = ((((v3475 * v4537) + (v3479 * v4538)) + (v3482 * v4539)) - v4558);
															let v4562 = ((((v3476 * v4537) + (v3480 * v4538)) + (v3484 * v4539)) - v4557);
															let v4563 = ((((v3474 * v4540) + (v3477 * v4541)) + (v3481 * v4542)) - v4559);
															let v4564 = ((((v3475 * v4540) + (v3479 * v4541)) + (v3482 * v4542)) - v4558);
															let v4565 = ((((v3476 * v4540) + (v3480 * v4541)) + (v3484 * v4542)) - v4557);
															let v4566 = ((((v3474 * v4543) + (v3477 * v4544)) + (v3481 * v4545)) - v4559);
															let v4567 = ((((v3475 * v4543) + (v3479 * v4544)) + (v3482 * v4545)) - v4558);
															let v4568 = ((((v3476 * v4543) + (v3480 * v4544)) + (v3484 * v4545)) - v4557);
															let v4569 = (v3825 * 0.01f);
															var v4570 = v4562;
															var v4571 = v4561;
															var v4572 = v4560;
															if (i32(v4018) <= i32(4294967295u)) {
																let v4573 = (v4563 - v4560);
																let v4574 = (v4564 - v4561);
																let v4575 = (v4565 - v4562);
																let v4576 = inverseSqrt((((v4575 * v4575) + ((v4573 * v4573) + (v4574 * v4574))) + 1e-30f));
																let v4577 = (v4573 * v4576);
																let v4578 = (v4574 * v4576);
																let v4579 = (v4575 * v4576);
																v4570 = ((v4560 * v4578) - (v4561 * v4577));
																v4571 = ((v4562 * v4577) - (v4560 * v4579));
																v4572 = ((v4561 * v4579) - (v4562 * v4578));
															}
															var v4580 = 0u;
															if ((v4018 & 1073741824u) != 0u) {
																v4580 = u32((sqrt(((v4570 * v4570) + ((v4571 * v4571) + (v4572 * v4572)))) < v4569));
															}
															var v4581 = v4565;
															var v4582 = v4564;
															var v4583 = v4563;
															if (i32(v4019) <= i32(4294967295u)) {
																let v4584 = (v4566 - v4563);
																let v4585 = (v4567 - v4564);
																let v4586 = (v4568 - v4565);
																let v4587 = inverseSqrt((((v4586 * v4586) + ((v4584 * v4584) + (v4585 * v4585))) + 1e-30f));
																let v4588 = (v4584 * v4587);
																let v4589 = (v4585 * v4587);
																let v4590 = (v4586 * v4587);
																v4581 = ((v4563 * v4589) - (v4564 * v4588));
																v4582 = ((v4565 * v4588) - (v4563 * v4590));
																v4583 = ((v4564 * v4590) - (v4565 * v4589));
															}
															var v4591 = v4580;
															if ((v4019 & 1073741824u) != 0u) {
																v4591 = (v4580 | u32((sqrt(((v4581 * v4581) + ((v4582 * v4582) + (v4583 * v4583)))) < v4569)));
															}
															var v4592 = v4568;
															var v4593 = v4567;
															var v4594 = v4566;
															if (i32(v4020) <= i32(4294967295u)) {
																let v4595 = (v4560 - v4566);
																let v4596 = (v4561 - v4567);
																let v4597 = (v4562 - v4568);
																let v4598 = inverseSqrt((((v4597 * v4597) + ((v4595 * v4595) + (v4596 * v4596))) + 1e-30f));
																let v4599 = (v4595 * v4598);
																let v4600 = (v4596 * v4598);
																let v4601 = (v4597 * v4598);
																v4592 = ((v4566 * v4600) - (v4567 * v4599));
																v4593 = ((v4568 * v4599) - (v4566 * v4601));
																v4594 = ((v4567 * v4601) - (v4568 * v4600));
															}
															var v4602 = v4591;
															if ((v4020 & 1073741824u) != 0u) {
																v4602 = (v4591 | u32((sqrt(((v4592 * v4592) + ((v4593 * v4593) + (v4594 * v4594)))) < v4569)));
															}
															var v4603 = v3829;
															var v4604 = v3828;
															var v4605 = v3827;
															var v4606 = v3825;
															if (v4602 != 0u) {
																let v4607 = (v4563 - v4560);
																let v4608 = (v4564 - v4561);
																let v4609 = (v4565 - v4562);
																let v4610 = (v4566 - v4560);
																let v4611 = (v4567 - v4561);
																let v4612 = (v4568 - v4562);
																let v4613 = ((v4608 * v4612) - (v4609 * v4611));
																let v4614 = ((v4609 * v4610) - (v4607 * v4612));
																let v4615 = ((v4607 * v4611) - (v4608 * v4610));
																let v4616 = inverseSqrt((((v4615 * v4615) + ((v4613 * v4613) + (v4614 * v4614))) + 1e-30f));
																let v4617 = (v4613 * v4616);
																let v4618 = (v4614 * v4616);
																let v4619 = (v4615 * v4616);
																let v4620 = ((v4517 * v4619) + ((v4515 * v4617) + (v4516 * v4618)));
																let v4621 = (v4515 - (v4617 * v4620));
																let v4622 = (v4516 - (v4618 * v4620));
																let v4623 = (v4517 - (v4619 * v4620));
																let v4624 = (v4515 + (v4621 * 2f));
																let v4625 = (v4516 + (v4622 * 2f));
																let v4626 = (v4517 + (v4623 * 2f));
																let v4627 = (v4515 + (v4621 * 8f));
																let v4628 = (v4516 + (v4622 * 8f));
																let v4629 = (v4517 + (v4623 * 8f));
																let v4630 = inverseSqrt((((v4629 * v4629) + ((v4627 * v4627) + (v4628 * v4628))) + 1e-30f));
																v4603 = (v4630 * v4629);
																v4604 = (v4630 * v4628);
																v4605 = (v4630 * v4627);
																v4606 = sqrt(((v4626 * v4626) + ((v4624 * v4624) + (v4625 * v4625))));
															}
															v4501 = v4603;
															v4502 = v4604;
															v4503 = v4605;
															v4504 = v4606;
															v4505 = v4520;
															v4506 = v4522;
															v4507 = v4524;
															v4508 = v4526;
															v4509 = v4528;
															v4510 = v4530;
															v4511 = v4532;
															v4512 = v4534;
															v4513 = v4536;
															v4514 = false;
														}
														var v4631 = v4513;
														var v4632 = v4512;
														var v4633 = v4511;
														var v4634 = v4510;
														var v4635 = v4509;
														var v4636 = v4508;
														var v4637 = v4507;
														var v4638 = v4506;
														var v4639 = v4505;
														var v4640 = v4504;
														var v4641 = v4503;
														var v4642 = v4502;
														var v4643 = v4501;
														if v4514 {
															let v4644 = v4500.z + v4016;
															let v4645 = pool_[v4644 * 4u];
															let v4646 = pool_[v4644 * 4u + 1u];
															let v4647 = pool_[v4644 * 4u + 2u];
															let v4648 = pool_[v4644 * 4u + 4u];
															let v4649 = pool_[v4644 * 4u + 5u];
															let v4650 = pool_[v4644 * 4u + 6u];
															let v4651 = pool_[v4644 * 4u + 8u];
															let v4652 = pool_[v4644 * 4u + 9u];
															let v4653 = pool_[v4644 * 4u + 10u];
															v4631 = bitcast<f32>(v4653);
															v4632 = bitcast<f32>(v4652);
															v4633 = bitcast<f32>(v4651);
															v4634 = bitcast<f32>(v4650);
															v4635 = bitcast<f32>(v4649);
															v4636 = bitcast<f32>(v4648);
															v4637 = bitcast<f32>(v4647);
															v4638 = bitcast<f32>(v4646);
															v4639 = bitcast<f32>(v4645);
															v4640 = v3825;
															v4641 = v3827;
															v4642 = v3828;
															v4643 = v3829;
														}
														let v4654 = ((v4025 - v3825) + v4640);
														var v4655 = v4639;
														var v4656 = v4638;
														var v4657 = v4637;
														var v4658 = v4636;
														var v4659 = v4635;
														var v4660 = v4634;
														var v4661 = v4633;
														var v4662 = v4632;
														var v4663 = v4631;
														if v3525 {
															let v4664 = colliders_[v3459 + 2u];
															let v4665 = v4664.x + v4016;
															let v4666 = pool_[v4665 * 4u];
															let v4667 = pool_[v4665 * 4u + 1u];
															let v4668 = pool_[v4665 * 4u + 2u];
															let v4669 = pool_[v4665 * 4u + 4u];
															let v4670 = pool_[v4665 * 4u + 5u];
															let v4671 = pool_[v4665 * 4u + 6u];
															let v4672 = pool_[v4665 * 4u + 8u];
															let v4673 = pool_[v4665 * 4u + 9u];
															let v4674 = pool_[v4665 * 4u + 10u];
															v4655 = (v4639 - (v3507 * bitcast<f32>(v4666)));
															v4656 = (v4638 - (v3507 * bitcast<f32>(v4667)));
															v4657 = (v4637 - (v3507 * bitcast<f32>(v4668)));
															v4658 = (v4636 - (v3507 * bitcast<f32>(v4669)));
															v4659 = (v4635 - (v3507 * bitcast<f32>(v4670)));
															v4660 = (v4634 - (v3507 * bitcast<f32>(v4671)));
															v4661 = (v4633 - (v3507 * bitcast<f32>(v4672)));
															v4662 = (v4632 - (v3507 * bitcast<f32>(v4673)));
															v4663 = (v4631 - (v3507 * bitcast<f32>(v4674)));
														}
														let v4675 = (v4658 - v4655);
														let v4676 = (v4659 - v4656);
														let v4677 = (v4660 - v4657);
														let v4678 = (v4661 - v4658);
														let v4679 = (v4662 - v4659);
														let v4680 = (v4663 - v4660);
														let v4681 = (v4655 - v4661);
														let v4682 = (v4656 - v4662);
														let v4683 = (v4657 - v4663);
														let v4684 = (((v3474 * v4675) + (v3477 * v4676)) + (v3481 * v4677));
														let v4685 = (((v3475 * v4675) + (v3479 * v4676)) + (v3482 * v4677));
														let v4686 = (((v3476 * v4675) + (v3480 * v4676)) + (v3484 * v4677));
														let v4687 = inverseSqrt((((v4686 * v4686) + ((v4684 * v4684) + (v4685 * v4685))) + 1e-30f));
														let v4688 = (v4687 * v4684);
														let v4689 = (v4687 * v4685);
														let v4690 = (v4687 * v4686);
														var v4691 = v3827;
														var v4692 = v3828;
														var v4693 = v3829;
														if (abs(((v3829 * v4690) + ((v3827 * v4688) + (v3828 * v4689)))) < 0.001f) {
															v4691 = ((v3828 * v4690) - (v3829 * v4689));
															v4692 = ((v3829 * v4688) - (v3827 * v4690));
															v4693 = ((v3827 * v4689) - (v3828 * v4688));
														}
														let v4694 = (((v3474 * v4678) + (v3477 * v4679)) + (v3481 * v4680));
														let v4695 = (((v3475 * v4678) + (v3479 * v4679)) + (v3482 * v4680));
														let v4696 = (((v3476 * v4678) + (v3480 * v4679)) + (v3484 * v4680));
														let v4697 = inverseSqrt((((v4696 * v4696) + ((v4694 * v4694) + (v4695 * v4695))) + 1e-30f));
														let v4698 = (v4697 * v4694);
														let v4699 = (v4697 * v4695);
														let v4700 = (v4697 * v4696);
														var v4701 = v4691;
														var v4702 = v4692;
														var v4703 = v4693;
														if (abs(((v3829 * v4700) + ((v3827 * v4698) + (v3828 * v4699)))) < 0.001f) {
															v4701 = ((v3828 * v4700) - (v3829 * v4699));
															v4702 = ((v3829 * v4698) - (v3827 * v4700));
															v4703 = ((v3827 * v4699) - (v3828 * v4698));
														}
														let v4704 = (((v3474 * v4681) + (v3477 * v4682)) + (v3481 * v4683));
														let v4705 = (((v3475 * v4681) + (v3479 * v4682)) + (v3482 * v4683));
														let v4706 = (((v3476 * v4681) + (v3480 * v4682)) + (v3484 * v4683));
														let v4707 = inverseSqrt((((v4706 * v4706) + ((v4704 * v4704) + (v4705 * v4705))) + 1e-30f));
														let v4708 = (v4707 * v4704);
														let v4709 = (v4707 * v4705);
														let v4710 = (v4707 * v4706);
														var v4711 = v4701;
														var v4712 = v4702;
														var v4713 = v4703;
														if (abs(((v3829 * v4710) + ((v3827 * v4708) + (v3828 * v4709)))) < 0.001f) {
															v4711 = ((v3828 * v4710) - (v3829 * v4709));
															v4712 = ((v3829 * v4708) - (v3827 * v4710));
															v4713 = ((v3827 * v4709) - (v3828 * v4708));
														}
														let v4714 = inverseSqrt(max(v3825, 1e-09f));
														let v4715 = colliders_[v3459 + 25u];
														var v4716 = u32();
														var v4717 = f32();
														var v4718 = f32();
														var v4719 = f32();
														var v4720 = f32();
														var v4721 = f32();
														var v4722 = f32();
														var v4723 = f32();
														var v4724 = u32();
														var v4725 = v3451;
														var v4726 = v3452;
														var v4727 = v3453;
														var v4728 = v3454;
														var v4729 = v3455;
														var v4730 = v3456;
														var v4731 = v4226;
														if (!(bitcast<f32>(v4715.y) > 0f)) {
															let v4732 = (v4713 * v4714);
															let v4733 = (v4712 * v4714);
															let v4734 = (v4711 * v4714);
															let v4735 = colliders_[v3459 + 26u];
															let v4736 = (v123 * bitcast<f32>(v4735.y));
															let v4737 = (v123 * bitcast<f32>(v4735.z));
															let v4738 = (v123 * bitcast<f32>(v4735.w));
															let v4739 = select((v4738 * 1e+06f), v4738, v124);
															let v4740 = (v4654 + (v29 * min((((((v4736 + v4737) + v4739) * 0.7853982f) / (((v4736 * v4739) + ((v4736 * v4737) + (v4737 * v4739))) + 1e-20f)) * 0.03f), 0.1f)));
															let v4741 = (((v3463 * v4641) + (v3467 * v4642)) + (v3470 * v4643));
															let v4742 = (((v3464 * v4641) + (v3468 * v4642)) + (v3471 * v4643));
															let v4743 = (((v3466 * v4641) + (v3469 * v4642)) + (v3472 * v4643));
															let v4744 = ((v3470 * v4732) + ((v3463 * v4734) + (v3467 * v4733)));
															let v4745 = ((v3471 * v4732) + ((v3464 * v4734) + (v3468 * v4733)));
															let v4746 = ((v3472 * v4732) + ((v3466 * v4734) + (v3469 * v4733)));
															let v4747 = ((v3542 << 12u) | v3458);
															let v4748 = (v3451 == 0u);
															let v4749 = (!v4748);
															var v4750 = v3456;
															var v4751 = v3455;
															var v4752 = v3454;
															var v4753 = v3453;
															var v4754 = v3452;
															if (!select(v4748, true, v125)) {
																let v4755 = stack[71u];
																let v4756 = v22 + (v4755 & 4095u) * 27u;
																let v4757 = colliders_[v4756 + 24u];
																let v4758 = v22 + (v3458 & 4095u) * 27u;
																let v4759 = colliders_[v4758 + 24u];
																var v4760 = v3452;
																var v4761 = v3453;
																var v4762 = v3454;
																var v4763 = v3455;
																var v4764 = v3456;
																if (v4757.w != v4759.w) {
																	let v4765 = stack[67u];
																	let v4766 = bitcast<f32>(v4765);
																	var v4767 = u32();
																	var v4768 = f32();
																	var v4769 = f32();
																	var v4770 = f32();
																	var v4771 = f32();
																	var v4772 = true;
																	if (!(v4740 < v4766)) {
																		var v4773 = v3452;
																		var v4774 = v3453;
																		var v4775 = v3454;
																		var v4776 = v3455;
																		var v4777 = v3456;
																		if (v4740 < v3456) {
																			v4773 = v4747;
																			v4774 = v4743;
																			v4775 = v4742;
																			v4776 = v4741;
																			v4777 = v4740;
																		}
																		v4767 = v4773;
																		v4768 = v4774;
																		v4769 = v4775;
																		v4770 = v4776;
																		v4771 = v4777;
																		v4772 = false;
																	}
																	var v4778 = v4767;
																	var v4779 = v4768;
																	var v4780 = v4769;
																	var v4781 = v4770;
																	var v4782 = v4771;
																	if v4772 {
																		let v4783 = stack[64u];
																		let v4784 = stack[65u];
																		let v4785 = stack[66u];
																		v4778 = v4755;
																		v4779 = bitcast<f32>(v4785);
																		v4780 = bitcast<f32>(v4784);
																		v4781 = bitcast<f32>(v4783);
																		v4782 = v4766;
																	}
																	v4760 = v4778;
																	v4761 = v4779;
																	v4762 = v4780;
																	v4763 = v4781;
																	v4764 = v4782;
																}
																v4750 = v4764;
																v4751 = v4763;
																v4752 = v4762;
																v4753 = v4761;
																v4754 = v4760;
															}
															var v4786 = 0u;
															var v4787 = true;
															if v4749 {
																let v4788 = (!(((v4746 * v4746) + ((v4744 * v4744) + (v4745 * v4745))) == 0f));
																let v4789 = (v4741 * v4740);
																let v4790 = (v4742 * v4740);
																let v4791 = (v4743 * v4740);
																var v4792 = 0u;
																var v4793 = bool();
																var v4794 = u32();
																loop {
																	let v4795 = v4792;
																	let v4796 = v4795 * 2u;
																	let v4797 = stack[v4796 * 4u + 67u];
																	let v4798 = bitcast<f32>(v4797);
																	var v4799 = u32();
																	var v4800 = true;
																	var v4801 = v4795;
																	var v4802 = true;
																	if (v4798 <= v4740) {
																		let v4803 = stack[v4796 * 4u + 64u];
																		let v4804 = bitcast<f32>(v4803);
																		let v4805 = stack[v4796 * 4u + 65u];
																		let v4806 = bitcast<f32>(v4805);
																		let v4807 = stack[v4796 * 4u + 66u];
																		let v4808 = bitcast<f32>(v4807);
																		let v4809 = (((v4741 * v4804) + (v4742 * v4806)) + (v4743 * v4808));
																		let v4810 = (v4809 > 0.42f);
																		var v4811 = false;
																		var v4812 = (!v4810);
																		if v4810 {
																			v4811 = true;
																			v4812 = (!((v4740 - v4798) < (v4798 * (1f - v4809))));
																		}
																		var v4813 = true;
																		var v4814 = v4811;
																		if v4812 {
																			var v4815 = bool();
																			var v4816 = false;
																			var v4817 = true;
																			if v4788 {
																				var v4818 = bool();
																				var v4819 = false;
																				if (!(v4809 > 0.48f)) {
																					v4818 = ((v4798 - ((v4791 * v4808) + ((v4789 * v4804) + (v4790 * v4806)))) <= (abs(v4798) * 0.3f));
																					v4819 = true;
																				}
																				v4815 = v4818;
																				v4816 = v4819;
																				v4817 = false;
																			}
																			var v4820 = v4815;
																			var v4821 = v4816;
																			if v4817 {
																				v4820 = (v4809 > 0.95f);
																				v4821 = true;
																			}
																			var v4822 = v4817;
																			var v4823 = false;
																			if v4821 {
																				v4822 = false;
																				v4823 = (!v4820);
																			}
																			v4813 = v4822;
																			v4814 = v4823;
																		}
																		var v4824 = u32();
																		var v4825 = v4813;
																		var v4826 = true;
																		if v4814 {
																			let v4827 = (v4795 + 1u);
																			v4824 = v4827;
																			v4825 = true;
																			v4826 = (v4827 == v3451);
																		}
																		v4799 = v4824;
																		v4800 = v4825;
																		v4801 = v3451;
																		v4802 = v4826;
																	}
																	if v4802 {
																		v4793 = v4800;
																		v4794 = v4801;
																		break;
																	}
																	else {
																		v4792 = v4799;
																		continue;
																	}
																}
																v4786 = v4794;
																v4787 = v4793;
															}
															var v4828 = u32();
															var v4829 = f32();
															var v4830 = f32();
															var v4831 = f32();
															var v4832 = f32();
															var v4833 = f32();
															var v4834 = f32();
															var v4835 = f32();
															var v4836 = u32();
															var v4837 = v3451;
															var v4838 = v4226;
															if v4787 {
																var v4839 = v4786;
																var v4840 = v4747;
																var v4841 = v4746;
																var v4842 = v4745;
																var v4843 = v4744;
																var v4844 = v4740;
																var v4845 = v4743;
																var v4846 = v4742;
																var v4847 = v4741;
																if (v4786 < v3451) {
																	let v4848 = (abs(v4740) * 0.3f);
																	var v4849 = v4786;
																	var v4850 = v4786;
																	var v4851 = v4747;
																	var v4852 = v4746;
																	var v4853 = v4745;
																	var v4854 = v4744;
																	var v4855 = v4740;
																	var v4856 = v4743;
																	var v4857 = v4742;
																	var v4858 = v4741;
																	var v4859 = f32();
																	var v4860 = f32();
																	var v4861 = f32();
																	var v4862 = f32();
																	var v4863 = f32();
																	var v4864 = f32();
																	var v4865 = f32();
																	var v4866 = u32();
																	var v4867 = u32();
																	loop {
																		let v4868 = v4849;
																		let v4869 = v4850;
																		let v4870 = v4851;
																		let v4871 = v4852;
																		let v4872 = v4853;
																		let v4873 = v4854;
																		let v4874 = v4855;
																		let v4875 = v4856;
																		let v4876 = v4857;
																		let v4877 = v4858;
																		let v4878 = v4868 * 2u;
																		let v4879 = stack[v4878 * 4u + 64u];
																		let v4880 = bitcast<f32>(v4879);
																		let v4881 = stack[v4878 * 4u + 65u];
																		let v4882 = bitcast<f32>(v4881);
																		let v4883 = stack[v4878 * 4u + 66u];
																		let v4884 = bitcast<f32>(v4883);
																		let v4885 = stack[v4878 * 4u + 67u];
																		let v4886 = bitcast<f32>(v4885);
																		let v4887 = stack[v4878 * 4u + 68u];
																		let v4888 = bitcast<f32>(v4887);
																		let v4889 = stack[v4878 * 4u + 69u];
																		let v4890 = bitcast<f32>(v4889);
																		let v4891 = stack[v4878 * 4u + 70u];
																		let v4892 = bitcast<f32>(v4891);
																		let v4893 = stack[v4878 * 4u + 71u];
																		let v4894 = (((v4741 * v4880) + (v4742 * v4882)) + (v4743 * v4884));
																		let v4895 = (v4894 > 0.42f);
																		var v4896 = false;
																		var v4897 = (!v4895);
																		if v4895 {
																			v4896 = true;
																			v4897 = (!((v4886 - v4740) < (v4740 * (1f - v4894))));
																		}
																		var v4898 = v4896;
																		if v4897 {
																			var v4899 = bool();
																			var v4900 = false;
																			var v4901 = true;
																			if (!((((v4888 * v4888) + (v4890 * v4890)) + (v4892 * v4892)) == 0f)) {
																				var v4902 = bool();
																				var v4903 = false;
																				if (!(v4894 > 0.48f)) {
																					v4902 = ((v4740 - ((v4743 * (v4884 * v4886)) + ((v4741 * (v4880 * v4886)) + (v4742 * (v4882 * v4886))))) <= v4848);
																					v4903 = true;
																				}
																				v4899 = v4902;
																				v4900 = v4903;
																				v4901 = false;
																			}
																			var v4904 = v4899;
																			var v4905 = v4900;
																			if v4901 {
																				v4904 = (v4894 > 0.95f);
																				v4905 = true;
																			}
																			var v4906 = false;
																			if v4905 {
																				v4906 = (!v4904);
																			}
																			v4898 = v4906;
																		}
																		var v4907 = v4877;
																		var v4908 = v4876;
																		var v4909 = v4875;
																		var v4910 = v4874;
																		var v4911 = v4873;
																		var v4912 = v4872;
																		var v4913 = v4871;
																		var v4914 = v4870;
																		var v4915 = v4869;
																		if v4898 {
																			let v4916 = v4869 * 2u;
																			stack[v4916 * 4u + 64u] = bitcast<u32>(v4877);
																			stack[v4916 * 4u + 65u] = bitcast<u32>(v4876);
																			stack[v4916 * 4u + 66u] = bitcast<u32>(v4875);
																			stack[v4916 * 4u + 67u] = bitcast<u32>(v4874);
																			stack[v4916 * 4u + 68u] = bitcast<u32>(v4873);
																			stack[v4916 * 4u + 69u] = bitcast<u32>(v4872);
																			stack[v4916 * 4u + 70u] = bitcast<u32>(v4871);
																			stack[v4916 * 4u + 71u] = v4870;
																			v4907 = v4880;
																			v4908 = v4882;
																			v4909 = v4884;
																			v4910 = v4886;
																			v4911 = v4888;
																			v4912 = v4890;
																			v4913 = v4892;
																			v4914 = v4893;
																			v4915 = (v4869 + 1u);
																		}
																		let v4917 = (v4868 + 1u);
																		if (v4917 == v3451) {
																			v4859 = v4907;
																			v4860 = v4908;
																			v4861 = v4909;
																			v4862 = v4910;
																			v4863 = v4911;
																			v4864 = v4912;
																			v4865 = v4913;
																			v4866 = v4914;
																			v4867 = v4915;
																			break;
																		}
																		else {
																			v4849 = v4917;
																			v4850 = v4915;
																			v4851 = v4914;
																			v4852 = v4913;
																			v4853 = v4912;
																			v4854 = v4911;
																			v4855 = v4910;
																			v4856 = v4909;
																			v4857 = v4908;
																			v4858 = v4907;
																			continue;
																		}
																	}
																	v4839 = v4867;
																	v4840 = v4866;
																	v4841 = v4865;
																	v4842 = v4864;
																	v4843 = v4863;
																	v4844 = v4862;
																	v4845 = v4861;
																	v4846 = v4860;
																	v4847 = v4859;
																}
																v4828 = v4840;
																v4829 = v4841;
																v4830 = v4842;
																v4831 = v4843;
																v4832 = v4844;
																v4833 = v4845;
																v4834 = v4846;
																v4835 = v4847;
																v4836 = v4839;
																v4837 = v4839;
																v4838 = (v4839 < 4u);
															}
															v4716 = v4828;
															v4717 = v4829;
															v4718 = v4830;
															v4719 = v4831;
															v4720 = v4832;
															v4721 = v4833;
															v4722 = v4834;
															v4723 = v4835;
															v4724 = v4836;
															v4725 = v4837;
															v4726 = v4754;
															v4727 = v4753;
															v4728 = v4752;
															v4729 = v4751;
															v4730 = v4750;
															v4731 = v4838;
														}
														v4484 = v4716;
														v4485 = v4717;
														v4486 = v4718;
														v4487 = v4719;
														v4488 = v4720;
														v4489 = v4721;
														v4490 = v4722;
														v4491 = v4723;
														v4492 = v4724;
														v4493 = v4725;
														v4494 = v4726;
														v4495 = v4727;
														v4496 = v4728;
														v4497 = v4729;
														v4498 = v4730;
														v4499 = v4731;
													}
													v3999 = v4484;
													v4000 = v4485;
													v4001 = v4486;
													v4002 = v4487;
													v4003 = v4488;
													v4004 = v4489;
													v4005 = v4490;
													v4006 = v4491;
													v4007 = v4492;
													v4008 = v4493;
													v4009 = v4494;
													v4010 = v4495;
													v4011 = v4496;
													v4012 = v4497;
													v4013 = v4498;
													v4014 = v4499;
												}
												var v4918 = v4008;
												if v4014 {
													let v4919 = v4007 * 2u;
													stack[v4919 * 4u + 64u] = bitcast<u32>(v4006);
													stack[v4919 * 4u + 65u] = bitcast<u32>(v4005);
													stack[v4919 * 4u + 66u] = bitcast<u32>(v4004);
													stack[v4919 * 4u + 67u] = bitcast<u32>(v4003);
													stack[v4919 * 4u + 68u] = bitcast<u32>(v4002);
													stack[v4919 * 4u + 69u] = bitcast<u32>(v4001);
													stack[v4919 * 4u + 70u] = bitcast<u32>(v4000);
													stack[v4919 * 4u + 71u] = v3999;
													v4918 = (v4007 + 1u);
												}
												let v4920 = colliders_[v3459 + 3u];
												let v4921 = bitcast<f32>(v4920.z);
												let v4922 = max((v4921 * 2f), v128);
												let v4923 = ((!(v4921 > 0f)) | (!(v4922 < v2810)));
												let v4924 = select(v4922, v2810, v4923);
												var v4925 = v4918;
												var v4926 = v4009;
												var v4927 = v4010;
												var v4928 = v4011;
												var v4929 = v4012;
												var v4930 = v4013;
												if (!select((v3833 > (v3825 + v4924)), true, (v3825 >= v4924))) {
													let v4931 = select(0f, v129, (v2804 & v4923));
													let v4932 = (v4931 > 0f);
													var v4933 = false;
													if v4932 {
														let v4934 = colliders_[v3459];
														let v4935 = (v3542 * 3u);
														let v4936 = v4934.z + v4935;
														let v4937 = colliders_[v3459 + 5u];
														let v4938 = (((v3827 * bitcast<f32>(v4937.x)) + (v3828 * bitcast<f32>(v4937.y))) + (v3829 * bitcast<f32>(v4937.z)));
														let v4939 = colliders_[v3459 + 6u];
														let v4940 = (((v3827 * bitcast<f32>(v4937.w)) + (v3828 * bitcast<f32>(v4939.x))) + (v3829 * bitcast<f32>(v4939.y)));
														let v4941 = colliders_[v3459 + 7u];
														let v4942 = (((v3827 * bitcast<f32>(v4939.z)) + (v3828 * bitcast<f32>(v4939.w))) + (v3829 * bitcast<f32>(v4941.x)));
														let v4943 = pool_[v4936 * 4u];
														let v4944 = bitcast<f32>(v4943);
														let v4945 = pool_[v4936 * 4u + 1u];
														let v4946 = bitcast<f32>(v4945);
														let v4947 = pool_[v4936 * 4u + 2u];
														let v4948 = bitcast<f32>(v4947);
														let v4949 = pool_[v4936 * 4u + 4u];
														let v4950 = pool_[v4936 * 4u + 5u];
														let v4951 = pool_[v4936 * 4u + 6u];
														let v4952 = (bitcast<f32>(v4949) - v4944);
														let v4953 = (bitcast<f32>(v4950) - v4946);
														let v4954 = (bitcast<f32>(v4951) - v4948);
														let v4955 = pool_[v4936 * 4u + 8u];
														let v4956 = pool_[v4936 * 4u + 9u];
														let v4957 = pool_[v4936 * 4u + 10u];
														let v4958 = (bitcast<f32>(v4955) - v4944);
														let v4959 = (bitcast<f32>(v4956) - v4946);
														let v4960 = (bitcast<f32>(v4957) - v4948);
														let v4961 = (((v4942 * ((v4952 * v4959) - (v4953 * v4958))) + ((v4938 * ((v4953 * v4960) - (v4954 * v4959))) + (v4940 * ((v4954 * v4958) - (v4952 * v4960))))) < 0f);
														let v4962 = colliders_[v3459 + 1u];
														var v4963 = 0f;
														var v4964 = 0u;
														var v4965 = f32();
														loop {
															let v4966 = v4963;
															let v4967 = v4964;
															let v4968 = (v4967 + v4935);
															let v4969 = (v4967 + 1u);
															let v4970 = (v4969 == 3u);
															let v4971 = (select(v4969, 0u, v4970) + v4935);
															let v4972 = v4934.z + v4971;
															let v4973 = pool_[v4972 * 4u];
															let v4974 = pool_[v4972 * 4u + 1u];
															let v4975 = pool_[v4972 * 4u + 2u];
															let v4976 = v4934.z + v4968;
															let v4977 = pool_[v4976 * 4u];
															let v4978 = pool_[v4976 * 4u + 1u];
															let v4979 = pool_[v4976 * 4u + 2u];
															let v4980 = (bitcast<f32>(v4973) - bitcast<f32>(v4977));
															let v4981 = (bitcast<f32>(v4974) - bitcast<f32>(v4978));
															let v4982 = (bitcast<f32>(v4975) - bitcast<f32>(v4979));
															let v4983 = v4962.x * 4u + v4968;
															let v4984 = pool_[v4983];
															let v4985 = v4962.x * 4u + v4971;
															let v4986 = pool_[v4985];
															let v4987 = ((v4980 * f32(i32((u32(i32((v4984 << 22u)) >> 22u) - u32(i32((v4986 << 22u)) >> 22u))))) + (v4981 * f32(i32((u32(i32((v4984 << 12u)) >> 22u) - u32(i32((v4986 << 12u)) >> 22u))))));
															let v4988 = ((v4982 * f32(i32((u32(i32((v4984 << 2u)) >> 22u) - u32(i32((v4986 << 2u)) >> 22u))))) + v4987);
															let v4989 = max(v4966, (select(v4988, (-v4988), v4961) / (((((v4980 * v4980) + (v4981 * v4981)) + (v4982 * v4982)) * 512f) + 1e-36f)));
															if v4970 {
																v4965 = v4989;
																break;
															}
															else {
																v4963 = v4989;
																v4964 = v4969;
																continue;
															}
														}
														let v4990 = (v4965 / sqrt((((v4938 * v4938) + (v4940 * v4940)) + (v4942 * v4942))));
														let v4991 = select(0f, (-sqrt(v4990)), ((v29 * v4990) > 0.25f));
														let v4992 = (v3827 * v4991);
														let v4993 = (v3828 * v4991);
														let v4994 = (v3829 * v4991);
														v4933 = (!(((v4994 * v4994) + ((v4992 * v4992) + (v4993 * v4993))) > 0f));
													}
													let v4995 = (v4924 * v4924);
													let v4996 = select(0.3f, 0.050000012f, v4933);
													let v4997 = select(0.85f, 0.95f, v4933);
													let v4998 = (v4996 + (-1f));
													let v4999 = (v3825 * v4998);
													let v5000 = (abs(v3825) * v4996);
													let v5001 = (v3825 * v3827);
													let v5002 = (v3825 * v3828);
													let v5003 = (v3825 * v3829);
													let v5004 = v22 + (v3458 & 4095u) * 27u;
													var v5005 = v3829;
													var v5006 = v3828;
													var v5007 = v3827;
													var v5008 = v3825;
													var v5009 = v3829;
													var v5010 = v3828;
													var v5011 = v3827;
													var v5012 = v3825;
													var v5013 = 1u;
													var v5014 = v4918;
													var v5015 = v4009;
													var v5016 = v4010;
													var v5017 = v4011;
													var v5018 = v4012;
													var v5019 = v4013;
													var v5020 = f32();
													var v5021 = f32();
													var v5022 = f32();
													var v5023 = f32();
													var v5024 = u32();
													var v5025 = u32();
													loop {
														let v5026 = v5005;
														let v5027 = v5006;
														let v5028 = v5007;
														let v5029 = v5008;
														let v5030 = v5009;
														let v5031 = v5010;
														let v5032 = v5011;
														let v5033 = v5012;
														let v5034 = v5013;
														let v5035 = v5014;
														let v5036 = v5015;
														let v5037 = v5016;
														let v5038 = v5017;
														let v5039 = v5018;
														let v5040 = v5019;
														let v5041 = colliders_[v3459 + 5u];
														let v5042 = bitcast<f32>(v5041.x);
														let v5043 = bitcast<f32>(v5041.y);
														let v5044 = bitcast<f32>(v5041.z);
														let v5045 = bitcast<f32>(v5041.w);
														let v5046 = colliders_[v3459 + 6u];
														let v5047 = bitcast<f32>(v5046.x);
														let v5048 = bitcast<f32>(v5046.y);
														let v5049 = bitcast<f32>(v5046.z);
														let v5050 = bitcast<f32>(v5046.w);
														let v5051 = colliders_[v3459 + 7u];
														let v5052 = bitcast<f32>(v5051.x);
														let v5053 = colliders_[v3459 + 2u];
														let v5054 = bitcast<f32>(v5051.y);
														let v5055 = bitcast<f32>(v5051.z);
														let v5056 = bitcast<f32>(v5051.w);
														let v5057 = colliders_[v3459 + 8u];
														let v5058 = bitcast<f32>(v5057.x);
														let v5059 = bitcast<f32>(v5057.y);
														let v5060 = bitcast<f32>(v5057.z);
														let v5061 = bitcast<f32>(v5057.w);
														let v5062 = colliders_[v3459 + 9u];
														let v5063 = bitcast<f32>(v5062.x);
														let v5064 = bitcast<f32>(v5062.y);
														let v5065 = bitcast<f32>(v5062.z);
														let v5066 = bitcast<f32>(v5062.w);
														let v5067 = colliders_[v3459 + 10u];
														let v5068 = bitcast<f32>(v5067.x);
														let v5069 = (((v3827 * v5042) + (v3828 * v5043)) + (v3829 * v5044));
														let v5070 = (((v3827 * v5045) + (v3828 * v5047)) + (v3829 * v5048));
														let v5071 = (((v3827 * v5049) + (v3828 * v5050)) + (v3829 * v5052));
														let v5072 = (((v5032 * v5042) + (v5031 * v5043)) + (v5030 * v5044));
														let v5073 = (((v5032 * v5045) + (v5031 * v5047)) + (v5030 * v5048));
														let v5074 = (((v5032 * v5049) + (v5031 * v5050)) + (v5030 * v5052));
														let v5075 = (((v5028 * v5042) + (v5027 * v5043)) + (v5026 * v5044));
														let v5076 = (((v5028 * v5045) + (v5027 * v5047)) + (v5026 * v5048));
														let v5077 = (((v5028 * v5049) + (v5027 * v5050)) + (v5026 * v5052));
														let v5078 = select(0f, (bitcast<f32>(v5053.w) + 0f), (bitcast<f32>(v5053.z) > 0f));
														let v5079 = (((v3504 * v5054) + (v3505 * v5058)) + (v3506 * v5061));
														let v5080 = (((v3504 * v5055) + (v3505 * v5059)) + (v3506 * v5063));
														let v5081 = (((v3504 * v5056) + (v3505 * v5060)) + (v3506 * v5064));
														let v5082 = colliders_[v3459 + 3u];
														let v5083 = colliders_[v3459];
														let v5084 = v5083.x + (v5082.x * u32(min(max((bitcast<f32>(v5082.y) * v5078), 0f), 7f))) * 2u;
														let v5085 = pool_[v5084 * 4u];
														let v5086 = bitcast<f32>(v5085);
														let v5087 = pool_[v5084 * 4u + 1u];
														let v5088 = bitcast<f32>(v5087);
														let v5089 = pool_[v5084 * 4u + 2u];
														let v5090 = bitcast<f32>(v5089);
														let v5091 = pool_[v5084 * 4u + 3u];
														let v5092 = pool_[v5084 * 4u + 4u];
														let v5093 = bitcast<f32>(v5092);
														let v5094 = pool_[v5084 * 4u + 5u];
														let v5095 = bitcast<f32>(v5094);
														let v5096 = pool_[v5084 * 4u + 6u];
														let v5097 = bitcast<f32>(v5096);
														let v5098 = pool_[v5084 * 4u + 7u];
														let v5099 = (v5098 | (v5091 << 3u));
														let v5100 = (v5086 - v5079);
														let v5101 = (v5088 - v5080);
														let v5102 = (v5090 - v5081);
														let v5103 = (v5093 - v5079);
														let v5104 = (v5095 - v5080);
														let v5105 = (v5097 - v5081);
														var v5106 = 3e+38f;
														if (!(((max((v5069 * v5100), (v5069 * v5103)) + max((v5070 * v5101), (v5070 * v5104))) + max((v5071 * v5102), (v5071 * v5105))) <= v4999)) {
															let v5107 = (v5034 > 1u);
															var v5108 = (!v5107);
															if v5107 {
																v5108 = (!(((max((v5072 * v5100), (v5072 * v5103)) + max((v5073 * v5101), (v5073 * v5104))) + max((v5074 * v5102), (v5074 * v5105))) <= (v4998 * v5033)));
															}
															var v5109 = 3e+38f;
															if v5108 {
																let v5110 = (v5034 > 2u);
																var v5111 = (!v5110);
																if v5110 {
																	v5111 = (!(((max((v5075 * v5100), (v5075 * v5103)) + max((v5076 * v5101), (v5076 * v5104))) + max((v5077 * v5102), (v5077 * v5105))) <= (v4998 * v5029)));
																}
																var v5112 = 3e+38f;
																if v5111 {
																	let v5113 = (v5065 * max(max(v5100, ((v5079 - v5093) + 0f)), 0f));
																	let v5114 = (v5066 * max(max(v5101, ((v5080 - v5095) + 0f)), 0f));
																	let v5115 = (v5068 * max(max(v5102, ((v5081 - v5097) + 0f)), 0f));
																	v5112 = (((v5113 * v5113) + (v5114 * v5114)) + (v5115 * v5115));
																}
																v5109 = v5112;
															}
															v5106 = v5109;
														}
														let v5116 = (!(v5078 == 0f));
														let v5117 = (!((((v5049 * ((v5043 * v5048) - (v5044 * v5047))) + (((v5044 * v5045) - (v5042 * v5048)) * v5050)) + (((v5042 * v5047) - (v5043 * v5045)) * v5052)) > 0f));
														let v5118 = (v5034 > 1u);
														let v5119 = (!v5118);
														let v5120 = (v4998 * v5033);
														let v5121 = (v5034 > 2u);
														let v5122 = (!v5121);
														let v5123 = (v4998 * v5029);
														let v5124 = (v4996 * abs(v5033));
														let v5125 = (v4996 * abs(v5029));
														let v5126 = (v5032 * v5033);
														let v5127 = (v5031 * v5033);
														let v5128 = (v5030 * v5033);
														let v5129 = (v5028 * v5029);
														let v5130 = (v5027 * v5029);
														let v5131 = (v5026 * v5029);
														var v5132 = false;
														var v5133 = 0u;
														var v5134 = false;
														var v5135 = 0f;
														var v5136 = 0f;
														var v5137 = 0f;
														var v5138 = v4995;
														var v5139 = false;
														var v5140 = v5106;
														var v5141 = v5099;
														var v5142 = 3e+38f;
														var v5143 = 0u;
														var v5144 = bool();
														var v5145 = u32();
														var v5146 = bool();
														var v5147 = f32();
														var v5148 = f32();
														var v5149 = f32();
														var v5150 = f32();
														var v5151 = bool();
														var v5152 = f32();
														var v5153 = bool();
														loop {
															let v5154 = v5132;
															let v5155 = v5133;
															let v5156 = v5134;
															let v5157 = v5135;
															let v5158 = v5136;
															let v5159 = v5137;
															let v5160 = v5138;
															let v5161 = v5139;
															let v5162 = v5140;
															let v5163 = v5141;
															let v5164 = v5142;
															let v5165 = v5143;
															let v5166 = (v5162 < v5160);
															let v5167 = (v5163 & 7u);
															var v5168 = v5162;
															var v5169 = v5163;
															var v5170 = v5164;
															var v5171 = v5165;
															var v5172 = v5166;
															var v5173 = v5167;
															if (v5166 & (v5167 == 0u)) {
																var v5174 = v5165;
																var v5175 = v5164;
																var v5176 = v5163;
																var v5177 = f32();
																var v5178 = u32();
																var v5179 = bool();
																var v5180 = u32();
																var v5181 = u32();
																var v5182 = f32();
																loop {
																	let v5183 = v5174;
																	let v5184 = v5175;
																	let v5185 = v5176;
																	let v5186 = v5084 + (v5185 >> 3u) * 2u;
																	let v5187 = pool_[v5186 * 4u];
																	let v5188 = pool_[v5186 * 4u + 1u];
																	let v5189 = pool_[v5186 * 4u + 2u];
																	let v5190 = pool_[v5186 * 4u + 3u];
																	let v5191 = pool_[v5186 * 4u + 4u];
																	let v5192 = bitcast<f32>(v5191);
																	let v5193 = pool_[v5186 * 4u + 5u];
																	let v5194 = bitcast<f32>(v5193);
																	let v5195 = pool_[v5186 * 4u + 6u];
																	let v5196 = bitcast<f32>(v5195);
																	let v5197 = pool_[v5186 * 4u + 7u];
																	let v5198 = (v5197 | (v5190 << 3u));
																	let v5199 = (bitcast<f32>(v5187) - v5079);
																	let v5200 = (bitcast<f32>(v5188) - v5080);
																	let v5201 = (bitcast<f32>(v5189) - v5081);
																	let v5202 = (v5192 - v5079);
																	let v5203 = (v5194 - v5080);
																	let v5204 = (v5196 - v5081);
																	var v5205 = 3e+38f;
																	if (!(((max((v5069 * v5199), (v5069 * v5202)) + max((v5070 * v5200), (v5070 * v5203))) + max((v5071 * v5201), (v5071 * v5204))) <= v4999)) {
																		var v5206 = v5119;
																		if v5118 {
																			v5206 = (!(((max((v5072 * v5199), (v5072 * v5202)) + max((v5073 * v5200), (v5073 * v5203))) + max((v5074 * v5201), (v5074 * v5204))) <= v5120));
																		}
																		var v5207 = 3e+38f;
																		if v5206 {
																			var v5208 = v5122;
																			if v5121 {
																				v5208 = (!(((max((v5075 * v5199), (v5075 * v5202)) + max((v5076 * v5200), (v5076 * v5203))) + max((v5077 * v5201), (v5077 * v5204))) <= v5123));
																			}
																			var v5209 = 3e+38f;
																			if v5208 {
																				let v5210 = (v5065 * max(max(v5199, ((v5079 - v5192) + 0f)), 0f));
																				let v5211 = (v5066 * max(max(v5200, ((v5080 - v5194) + 0f)), 0f));
																				let v5212 = (v5068 * max(max(v5201, ((v5081 - v5196) + 0f)), 0f));
																				v5209 = (((v5210 * v5210) + (v5211 * v5211)) + (v5212 * v5212));
																			}
																			v5207 = v5209;
																		}
																		v5205 = v5207;
																	}
																	let v5213 = pool_[v5186 * 4u + 8u];
																	let v5214 = pool_[v5186 * 4u + 9u];
																	let v5215 = pool_[v5186 * 4u + 10u];
																	let v5216 = pool_[v5186 * 4u + 11u];
																	let v5217 = pool_[v5186 * 4u + 12u];
																	let v5218 = bitcast<f32>(v5217);
																	let v5219 = pool_[v5186 * 4u + 13u];
																	let v5220 = bitcast<f32>(v5219);
																	let v5221 = pool_[v5186 * 4u + 14u];
																	let v5222 = bitcast<f32>(v5221);
																	let v5223 = pool_[v5186 * 4u + 15u];
																	let v5224 = (v5223 | (v5216 << 3u));
																	let v5225 = (bitcast<f32>(v5213) - v5079);
																	let v5226 = (bitcast<f32>(v5214) - v5080);
																	let v5227 = (bitcast<f32>(v5215) - v5081);
																	let v5228 = (v5218 - v5079);
																	let v5229 = (v5220 - v5080);
																	let v5230 = (v5222 - v5081);
																	var v5231 = 3e+38f;
																	if (!(((max((v5069 * v5225), (v5069 * v5228)) + max((v5070 * v5226), (v5070 * v5229))) + max((v5071 * v5227), (v5071 * v5230))) <= v4999)) {
																		var v5232 = v5119;
																		if v5118 {
																			v5232 = (!(((max((v5072 * v5225), (v5072 * v5228)) + max((v5073 * v5226), (v5073 * v5229))) + max((v5074 * v5227), (v5074 * v5230))) <= v5120));
																		}
																		var v5233 = 3e+38f;
																		if v5232 {
																			var v5234 = v5122;
																			if v5121 {
																				v5234 = (!(((max((v5075 * v5225), (v5075 * v5228)) + max((v5076 * v5226), (v5076 * v5229))) + max((v5077 * v5227), (v5077 * v5230))) <= v5123));
																			}
																			var v5235 = 3e+38f;
																			if v5234 {
																				let v5236 = (v5065 * max(max(v5225, ((v5079 - v5218) + 0f)), 0f));
																				let v5237 = (v5066 * max(max(v5226, ((v5080 - v5220) + 0f)), 0f));
																				let v5238 = (v5068 * max(max(v5227, ((v5081 - v5222) + 0f)), 0f));
																				v5235 = (((v5236 * v5236) + (v5237 * v5237)) + (v5238 * v5238));
																			}
																			v5233 = v5235;
																		}
																		v5231 = v5233;
																	}
																	let v5239 = (v5205 <= v5231);
																	let v5240 = select(v5205, v5231, v5239);
																	let v5241 = select(v5224, v5198, v5239);
																	let v5242 = select(v5231, v5205, v5239);
																	var v5243 = f32();
																	var v5244 = true;
																	if (!(v5240 < v5160)) {
																		v5243 = min(v5240, v5184);
																		v5244 = false;
																	}
																	var v5245 = v5243;
																	var v5246 = v5183;
																	if v5244 {
																		stack[v5183 * 2u] = select(v5198, v5224, v5239);
																		stack[v5183 * 2u + 1u] = bitcast<u32>(v5240);
																		v5245 = v5184;
																		v5246 = (v5183 + 1u);
																	}
																	let v5247 = (v5242 < v5160);
																	let v5248 = (v5241 & 7u);
																	if (!(v5247 & (v5248 == 0u))) {
																		v5177 = v5245;
																		v5178 = v5246;
																		v5179 = v5247;
																		v5180 = v5248;
																		v5181 = v5241;
																		v5182 = v5242;
																		break;
																	}
																	else {
																		v5174 = v5246;
																		v5175 = v5245;
																		v5176 = v5241;
																		continue;
																	}
																}
																v5168 = v5182;
																v5169 = v5181;
																v5170 = v5177;
																v5171 = v5178;
																v5172 = v5179;
																v5173 = v5180;
															}
															var v5249 = f32();
															var v5250 = true;
															if (!v5172) {
																v5249 = min(v5168, v5170);
																v5250 = false;
															}
															var v5251 = v5154;
															var v5252 = v5155;
															var v5253 = v5156;
															var v5254 = v5157;
															var v5255 = v5158;
															var v5256 = v5159;
															var v5257 = v5160;
															var v5258 = v5161;
															var v5259 = v5249;
															if v5250 {
																var v5260 = v5161;
																var v5261 = v5160;
																var v5262 = v5159;
																var v5263 = v5158;
																var v5264 = v5157;
																var v5265 = v5156;
																var v5266 = v5155;
																var v5267 = v5154;
																if (v5173 != 0u) {
																	let v5268 = (v5169 >> 3u);
																	let v5269 = colliders_[v3459];
																	var v5270 = 0u;
																	var v5271 = v5160;
																	var v5272 = v5159;
																	var v5273 = v5158;
																	var v5274 = v5157;
																	var v5275 = v5156;
																	var v5276 = v5155;
																	var v5277 = v5154;
																	var v5278 = bool();
																	var v5279 = u32();
																	var v5280 = bool();
																	var v5281 = f32();
																	var v5282 = f32();
																	var v5283 = f32();
																	var v5284 = f32();
																	loop {
																		let v5285 = v5270;
																		let v5286 = v5271;
																		let v5287 = v5272;
																		let v5288 = v5273;
																		let v5289 = v5274;
																		let v5290 = v5275;
																		let v5291 = v5276;
																		let v5292 = v5277;
																		let v5293 = (v5285 + v5268);
																		let v5294 = (v5293 * 3u);
																		let v5295 = v5269.z + v5294;
																		let v5296 = pool_[v5295 * 4u];
																		let v5297 = bitcast<f32>(v5296);
																		let v5298 = pool_[v5295 * 4u + 1u];
																		let v5299 = bitcast<f32>(v5298);
																		let v5300 = pool_[v5295 * 4u + 2u];
																		let v5301 = bitcast<f32>(v5300);
																		let v5302 = pool_[v5295 * 4u + 4u];
																		let v5303 = bitcast<f32>(v5302);
																		let v5304 = pool_[v5295 * 4u + 5u];
																		let v5305 = bitcast<f32>(v5304);
																		let v5306 = pool_[v5295 * 4u + 6u];
																		let v5307 = bitcast<f32>(v5306);
																		let v5308 = pool_[v5295 * 4u + 8u];
																		let v5309 = bitcast<f32>(v5308);
																		let v5310 = pool_[v5295 * 4u + 9u];
																		let v5311 = bitcast<f32>(v5310);
																		let v5312 = pool_[v5295 * 4u + 10u];
																		let v5313 = bitcast<f32>(v5312);
																		var v5314 = v5297;
																		var v5315 = v5299;
																		var v5316 = v5301;
																		var v5317 = v5303;
																		var v5318 = v5305;
																		var v5319 = v5307;
																		var v5320 = v5309;
																		var v5321 = v5311;
																		var v5322 = v5313;
																		if v5116 {
																			let v5323 = colliders_[v3459 + 2u];
																			let v5324 = v5323.x + v5294;
																			let v5325 = pool_[v5324 * 4u];
																			let v5326 = pool_[v5324 * 4u + 1u];
																			let v5327 = pool_[v5324 * 4u + 2u];
																			let v5328 = pool_[v5324 * 4u + 4u];
																			let v5329 = pool_[v5324 * 4u + 5u];
																			let v5330 = pool_[v5324 * 4u + 6u];
																			let v5331 = pool_[v5324 * 4u + 8u];
																			let v5332 = pool_[v5324 * 4u + 9u];
																			let v5333 = pool_[v5324 * 4u + 10u];
																			v5314 = (v5297 - (v5078 * bitcast<f32>(v5325)));
																			v5315 = (v5299 - (v5078 * bitcast<f32>(v5326)));
																			v5316 = (v5301 - (v5078 * bitcast<f32>(v5327)));
																			v5317 = (v5303 - (v5078 * bitcast<f32>(v5328)));
																			v5318 = (v5305 - (v5078 * bitcast<f32>(v5329)));
																			v5319 = (v5307 - (v5078 * bitcast<f32>(v5330)));
																			v5320 = (v5309 - (v5078 * bitcast<f32>(v5331)));
																			v5321 = (v5311 - (v5078 * bitcast<f32>(v5332)));
																			v5322 = (v5313 - (v5078 * bitcast<f32>(v5333)));
																		}
																		let v5334 = (v5314 - v5079);
																		let v5335 = (v5315 - v5080);
																		let v5336 = (v5316 - v5081);
																		let v5337 = (v5317 - v5079);
																		let v5338 = (v5318 - v5080);
																		let v5339 = (v5319 - v5081);
																		let v5340 = (v5320 - v5079);
																		let v5341 = (v5321 - v5080);
																		let v5342 = (v5322 - v5081);
																		let v5343 = max(max((((v5069 * v5334) + (v5070 * v5335)) + (v5071 * v5336)), (((v5069 * v5337) + (v5070 * v5338)) + (v5071 * v5339))), (((v5069 * v5340) + (v5070 * v5341)) + (v5071 * v5342)));
																		var v5344 = v5292;
																		var v5345 = v5291;
																		var v5346 = v5290;
																		var v5347 = v5289;
																		var v5348 = v5288;
																		var v5349 = v5287;
																		var v5350 = v5286;
																		if (!(v5343 <= v4999)) {
																			var v5351 = v5119;
																			if v5118 {
																				let v5352 = max(max((((v5072 * v5334) + (v5073 * v5335)) + (v5074 * v5336)), (((v5072 * v5337) + (v5073 * v5338)) + (v5074 * v5339))), (((v5072 * v5340) + (v5073 * v5341)) + (v5074 * v5342)));
																				v5351 = (!(v5352 <= v5120));
																			}
																			var v5353 = v5286;
																			var v5354 = v5287;
																			var v5355 = v5288;
																			var v5356 = v5289;
																			var v5357 = v5290;
																			var v5358 = v5291;
																			var v5359 = v5292;
																			if v5351 {
																				var v5360 = v5122;
																				if v5121 {
																					let v5361 = max(max((((v5075 * v5334) + (v5076 * v5335)) + (v5077 * v5336)), (((v5075 * v5337) + (v5076 * v5338)) + (v5077 * v5339))), (((v5075 * v5340) + (v5076 * v5341)) + (v5077 * v5342)));
																					v5360 = (!(v5361 <= v5123));
																				}
																				var v5362 = v5286;
																				var v5363 = v5287;
																				var v5364 = v5288;
																				var v5365 = v5289;
																				var v5366 = v5290;
																				var v5367 = v5291;
																				var v5368 = v5292;
																				if v5360 {
																					let v5369 = (v5065 * max(max(min(min(v5334, v5337), v5340), (0f - max(max(v5334, v5337), v5340))), 0f));
																					let v5370 = (v5066 * max(max(min(min(v5335, v5338), v5341), (0f - max(max(v5335, v5338), v5341))), 0f));
																					let v5371 = (v5068 * max(max(min(min(v5336, v5339), v5342), (0f - max(max(v5336, v5339), v5342))), 0f));
																					var v5372 = v5286;
																					var v5373 = v5287;
																					var v5374 = v5288;
																					var v5375 = v5289;
																					var v5376 = v5290;
																					var v5377 = v5291;
																					var v5378 = v5292;
																					if (!((((v5369 * v5369) + (v5370 * v5370)) + (v5371 * v5371)) >= v5286)) {
																						let v5379 = (((v5042 * v5334) + (v5045 * v5335)) + (v5049 * v5336));
																						let v5380 = (((v5043 * v5334) + (v5047 * v5335)) + (v5050 * v5336));
																						let v5381 = (((v5044 * v5334) + (v5048 * v5335)) + (v5052 * v5336));
																						let v5382 = (((v5042 * v5337) + (v5045 * v5338)) + (v5049 * v5339));
																						let v5383 = (((v5043 * v5337) + (v5047 * v5338)) + (v5050 * v5339));
																						let v5384 = (((v5044 * v5337) + (v5048 * v5338)) + (v5052 * v5339));
																						let v5385 = (((v5042 * v5340) + (v5045 * v5341)) + (v5049 * v5342));
																						let v5386 = (((v5043 * v5340) + (v5047 * v5341)) + (v5050 * v5342));
																						let v5387 = (((v5044 * v5340) + (v5048 * v5341)) + (v5052 * v5342));
																						let v5388 = (v5382 - v5379);
																						let v5389 = (v5383 - v5380);
																						let v5390 = (v5384 - v5381);
																						let v5391 = (v5385 - v5382);
																						let v5392 = (v5386 - v5383);
																						let v5393 = (v5387 - v5384);
																						let v5394 = (v5379 - v5385);
																						let v5395 = (v5380 - v5386);
																						let v5396 = (v5381 - v5387);
																						let v5397 = ((v5389 * v5393) - (v5390 * v5392));
																						let v5398 = ((v5390 * v5391) - (v5388 * v5393));
																						let v5399 = ((v5388 * v5392) - (v5389 * v5391));
																						let v5400 = inverseSqrt((((v5399 * v5399) + ((v5397 * v5397) + (v5398 * v5398))) + 1e-30f));
																						let v5401 = (v5397 * v5400);
																						let v5402 = (v5398 * v5400);
																						let v5403 = (v5399 * v5400);
																						let v5404 = ((v5381 * v5403) + ((v5379 * v5401) + (v5380 * v5402)));
																						let v5405 = (-v5404);
																						var v5406 = v5286;
																						var v5407 = v5287;
																						var v5408 = v5288;
																						var v5409 = v5289;
																						var v5410 = v5290;
																						var v5411 = v5291;
																						var v5412 = v5292;
																						if (!((v5404 * v5404) >= v5286)) {
																							let v5413 = ((((((v5379 * v5389) - (v5380 * v5388)) * v5403) + ((((v5380 * v5390) - (v5381 * v5389)) * v5401) + (((v5381 * v5388) - (v5379 * v5390)) * v5402))) > 0f) & (((((v5382 * v5392) - (v5383 * v5391)) * v5403) + ((((v5383 * v5393) - (v5384 * v5392)) * v5401) + (((v5384 * v5391) - (v5382 * v5393)) * v5402))) > 0f));
																							let v5414 = ((((((v5385 * v5395) - (v5386 * v5394)) * v5403) + ((((v5386 * v5396) - (v5387 * v5395)) * v5401) + (((v5387 * v5394) - (v5385 * v5396)) * v5402))) > 0f) & v5413);
																							var v5415 = f32();
																							var v5416 = f32();
																							var v5417 = f32();
																							var v5418 = false;
																							var v5419 = true;
																							if (!v5414) {
																								let v5420 = min(max(((-((v5381 * v5390) + ((v5379 * v5388) + (v5380 * v5389)))) / (((v5390 * v5390) + ((v5388 * v5388) + (v5389 * v5389))) + 1e-36f)), 0f), 1f);
																								let v5421 = (v5379 + (v5388 * v5420));
																								let v5422 = (v5380 + (v5389 * v5420));
																								let v5423 = (v5381 + (v5390 * v5420));
																								let v5424 = min(max(((-((v5384 * v5393) + ((v5382 * v5391) + (v5383 * v5392)))) / (((v5393 * v5393) + ((v5391 * v5391) + (v5392 * v5392))) + 1e-36f)), 0f), 1f);
																								let v5425 = (v5382 + (v5391 * v5424));
																								let v5426 = (v5383 + (v5392 * v5424));
																								let v5427 = (v5384 + (v5393 * v5424));
																								let v5428 = (((v5423 * v5423) + ((v5421 * v5421) + (v5422 * v5422))) < ((v5427 * v5427) + ((v5425 * v5425) + (v5426 * v5426))));
																								let v5429 = select(v5425, v5421, v5428);
																								let v5430 = select(v5426, v5422, v5428);
																								let v5431 = select(v5427, v5423, v5428);
																								let v5432 = min(max(((-((v5387 * v5396) + ((v5385 * v5394) + (v5386 * v5395)))) / (((v5396 * v5396) + ((v5394 * v5394) + (v5395 * v5395))) + 1e-36f)), 0f), 1f);
																								let v5433 = (v5385 + (v5394 * v5432));
																								let v5434 = (v5386 + (v5395 * v5432));
																								let v5435 = (v5387 + (v5396 * v5432));
																								let v5436 = (((v5431 * v5431) + ((v5429 * v5429) + (v5430 * v5430))) < ((v5435 * v5435) + ((v5433 * v5433) + (v5434 * v5434))));
																								let v5437 = select(v5433, v5429, v5436);
																								let v5438 = select(v5434, v5430, v5436);
																								let v5439 = select(v5435, v5431, v5436);
																								v5415 = (-v5439);
																								v5416 = (-v5438);
																								v5417 = (-v5437);
																								v5418 = (((v5439 * v5439) + ((v5437 * v5437) + (v5438 * v5438))) < v5286);
																								v5419 = false;
																							}
																							var v5440 = v5415;
																							var v5441 = v5416;
																							var v5442 = v5417;
																							var v5443 = v5418;
																							if v5419 {
																								v5440 = (v5403 * v5405);
																								v5441 = (v5402 * v5405);
																								v5442 = (v5401 * v5405);
																								v5443 = true;
																							}
																							var v5444 = v5286;
																							var v5445 = v5287;
																							var v5446 = v5288;
																							var v5447 = v5289;
																							var v5448 = v5290;
																							var v5449 = v5291;
																							var v5450 = v5292;
																							if v5443 {
																								var v5451 = v5286;
																								var v5452 = v5287;
																								var v5453 = v5288;
																								var v5454 = v5289;
																								var v5455 = v5290;
																								var v5456 = v5291;
																								var v5457 = v5292;
																								if (!((v3825 - (((v3827 * v5442) + (v3828 * v5441)) + (v3829 * v5440))) <= v5000)) {
																									var v5458 = v5119;
																									if v5118 {
																										v5458 = (!((v5033 - (((v5032 * v5442) + (v5031 * v5441)) + (v5030 * v5440))) <= v5124));
																									}
																									var v5459 = v5286;
																									var v5460 = v5287;
																									var v5461 = v5288;
																									var v5462 = v5289;
																									var v5463 = v5290;
																									var v5464 = v5291;
																									var v5465 = v5292;
																									if v5458 {
																										var v5466 = v5122;
																										if v5121 {
																											v5466 = (!((v5029 - (((v5028 * v5442) + (v5027 * v5441)) + (v5026 * v5440))) <= v5125));
																										}
																										var v5467 = v5286;
																										var v5468 = v5287;
																										var v5469 = v5288;
																										var v5470 = v5289;
																										var v5471 = v5290;
																										var v5472 = v5291;
																										var v5473 = v5292;
																										if v5466 {
																											let v5474 = (((v5401 * v5442) + (v5402 * v5441)) + (v5403 * v5440));
																											var v5475 = 0f;
																											if v4932 {
																												let v5476 = (v5117 != (v5474 > 0f));
																												let v5477 = colliders_[v3459 + 1u];
																												var v5478 = 0f;
																												var v5479 = 0u;
																												var v5480 = f32();
																												loop {
																													let v5481 = v5478;
																													let v5482 = v5479;
																													let v5483 = (v5482 + v5294);
																													let v5484 = (v5482 + 1u);
																													let v5485 = (v5484 == 3u);
																													let v5486 = (select(v5484, 0u, v5485) + v5294);
																													let v5487 = v5269.z + v5486;
																													let v5488 = pool_[v5487 * 4u];
																													let v5489 = pool_[v5487 * 4u + 1u];
																													let v5490 = pool_[v5487 * 4u + 2u];
																													let v5491 = v5269.z + v5483;
																													let v5492 = pool_[v5491 * 4u];
																													let v5493 = pool_[v5491 * 4u + 1u];
																													let v5494 = pool_[v5491 * 4u + 2u];
																													let v5495 = (bitcast<f32>(v5488) - bitcast<f32>(v5492));
																													let v5496 = (bitcast<f32>(v5489) - bitcast<f32>(v5493));
																													let v5497 = (bitcast<f32>(v5490) - bitcast<f32>(v5494));
																													let v5498 = v5477.x * 4u + v5483;
																													let v5499 = pool_[v5498];
																													let v5500 = v5477.x * 4u + v5486;
																													let v5501 = pool_[v5500];
																													let v5502 = ((v5495 * f32(i32((u32(i32((v5499 << 22u)) >> 22u) - u32(i32((v5501 << 22u)) >> 22u))))) + (v5496 * f32(i32((u32(i32((v5499 << 12u)) >> 22u) - u32(i32((v5501 << 12u)) >> 22u))))));
																													let v5503 = ((v5497 * f32(i32((u32(i32((v5499 << 2u)) >> 22u) - u32(i32((v5501 << 2u)) >> 22u))))) + v5502);
																													let v5504 = max(v5481, (select((-v5503), v5503, v5476) / (((((v5495 * v5495) + (v5496 * v5496)) + (v5497 * v5497)) * 512f) + 1e-36f)));
																													if v5485 {
																														v5480 = v5504;
																														break;
																													}
																													else {
																														v5478 = v5504;
																														v5479 = v5484;
																														continue;
																													}
																												}
																												v5475 = v5480;
																											}
																											let v5505 = ((v5044 * v5403) + ((v5042 * v5401) + (v5043 * v5402)));
																											let v5506 = ((v5048 * v5403) + ((v5045 * v5401) + (v5047 * v5402)));
																											let v5507 = ((v5052 * v5403) + ((v5049 * v5401) + (v5050 * v5402)));
																											let v5508 = (v5474 < 0f);
																											let v5509 = abs(v5474);
																											let v5510 = select(0f, (v5475 * 2f), (!(v5475 <= (v4931 * sqrt(((v5507 * v5507) + ((v5505 * v5505) + (v5506 * v5506))))))));
																											let v5511 = ((v3829 * v5403) + ((v3827 * v5401) + (v3828 * v5402)));
																											let v5512 = select(v5511, (-v5511), v5508);
																											var v5513 = v5286;
																											var v5514 = v5287;
																											var v5515 = v5288;
																											var v5516 = v5289;
																											var v5517 = v5290;
																											var v5518 = v5291;
																											var v5519 = v5292;
																											if select((!(v5509 >= v3825)), true, (!(v5512 > v4997))) {
																												let v5520 = (v5001 - v5442);
																												let v5521 = (v5002 - v5441);
																												let v5522 = (v5003 - v5440);
																												let v5523 = ((((v5056 * v5520) + (v5060 * v5521)) + (v5064 * v5522)) * v5510);
																												let v5524 = ((((v5055 * v5520) + (v5059 * v5521)) + (v5063 * v5522)) * v5510);
																												let v5525 = ((((v5054 * v5520) + (v5058 * v5521)) + (v5061 * v5522)) * v5510);
																												var v5526 = v5286;
																												var v5527 = v5287;
																												var v5528 = v5288;
																												var v5529 = v5289;
																												var v5530 = v5290;
																												var v5531 = v5291;
																												var v5532 = v5292;
																												if (!((2f - (v5512 * 2f)) < ((v5523 * v5523) + ((v5525 * v5525) + (v5524 * v5524))))) {
																													var v5533 = true;
																													if v5118 {
																														let v5534 = ((v5030 * v5403) + ((v5032 * v5401) + (v5031 * v5402)));
																														let v5535 = select(v5534, (-v5534), v5508);
																														var v5536 = false;
																														if select((!(v5509 >= v5033)), true, (!(v5535 > v4997))) {
																															let v5537 = (v5126 - v5442);
																															let v5538 = (v5127 - v5441);
																															let v5539 = (v5128 - v5440);
																															let v5540 = ((((v5056 * v5537) + (v5060 * v5538)) + (v5064 * v5539)) * v5510);
																															let v5541 = ((((v5055 * v5537) + (v5059 * v5538)) + (v5063 * v5539)) * v5510);
																															let v5542 = ((((v5054 * v5537) + (v5058 * v5538)) + (v5061 * v5539)) * v5510);
																															v5536 = (!((2f - (v5535 * 2f)) < ((v5540 * v5540) + ((v5542 * v5542) + (v5541 * v5541)))));
																														}
																														v5533 = v5536;
																													}
																													var v5543 = v5286;
																													var v5544 = v5287;
																													var v5545 = v5288;
																													var v5546 = v5289;
																													var v5547 = v5290;
																													var v5548 = v5291;
																													var v5549 = v5292;
																													if v5533 {
																														var v5550 = true;
																														if v5121 {
																															let v5551 = ((v5026 * v5403) + ((v5028 * v5401) + (v5027 * v5402)));
																															let v5552 = select(v5551, (-v5551), v5508);
																															var v5553 = false;
																															if select((!(v5509 >= v5029)), true, (!(v5552 > v4997))) {
																																let v5554 = (v5129 - v5442);
																																let v5555 = (v5130 - v5441);
																																let v5556 = (v5131 - v5440);
																																let v5557 = ((((v5056 * v5554) + (v5060 * v5555)) + (v5064 * v5556)) * v5510);
																																let v5558 = ((((v5055 * v5554) + (v5059 * v5555)) + (v5063 * v5556)) * v5510);
																																let v5559 = ((((v5054 * v5554) + (v5058 * v5555)) + (v5061 * v5556)) * v5510);
																																v5553 = (!((2f - (v5552 * 2f)) < ((v5557 * v5557) + ((v5559 * v5559) + (v5558 * v5558)))));
																															}
																															v5550 = v5553;
																														}
																														var v5560 = v5286;
																														var v5561 = v5287;
																														var v5562 = v5288;
																														var v5563 = v5289;
																														var v5564 = v5290;
																														var v5565 = v5291;
																														var v5566 = v5292;
																														if v5550 {
																															let v5567 = (((v5442 * v5442) + (v5441 * v5441)) + (v5440 * v5440));
																															let v5568 = (v5567 > 1e-24f);
																															v5560 = v5567;
																															v5561 = select(v5401, v5442, v5568);
																															v5562 = select(v5402, v5441, v5568);
																															v5563 = select(v5403, v5440, v5568);
																															v5564 = true;
																															v5565 = v5293;
																															v5566 = ((v5474 * v5474) < (v5567 * 0.9999f));
																														}
																														v5543 = v5560;
																														v5544 = v5561;
																														v5545 = v5562;
																														v5546 = v5563;
																														v5547 = v5564;
																														v5548 = v5565;
																														v5549 = v5566;
																													}
																													v5526 = v5543;
																													v5527 = v5544;
																													v5528 = v5545;
																													v5529 = v5546;
																													v5530 = v5547;
																													v5531 = v5548;
																													v5532 = v5549;
																												}
																												v5513 = v5526;
																												v5514 = v5527;
																												v5515 = v5528;
																												v5516 = v5529;
																												v5517 = v5530;
																												v5518 = v5531;
																												v5519 = v5532;
																											}
																											v5467 = v5513;
																											v5468 = v5514;
																											v5469 = v5515;
																											v5470 = v5516;
																											v5471 = v5517;
																											v5472 = v5518;
																											v5473 = v5519;
																										}
																										v5459 = v5467;
																										v5460 = v5468;
																										v5461 = v5469;
																										v5462 = v5470;
																										v5463 = v5471;
																										v5464 = v5472;
																										v5465 = v5473;
																									}
																									v5451 = v5459;
																									v5452 = v5460;
																									v5453 = v5461;
																									v5454 = v5462;
																									v5455 = v5463;
																									v5456 = v5464;
																									v5457 = v5465;
																								}
																								v5444 = v5451;
																								v5445 = v5452;
																								v5446 = v5453;
																								v5447 = v5454;
																								v5448 = v5455;
																								v5449 = v5456;
																								v5450 = v5457;
																							}
																							v5406 = v5444;
																							v5407 = v5445;
																							v5408 = v5446;
																							v5409 = v5447;
																							v5410 = v5448;
																							v5411 = v5449;
																							v5412 = v5450;
																						}
																						v5372 = v5406;
																						v5373 = v5407;
																						v5374 = v5408;
																						v5375 = v5409;
																						v5376 = v5410;
																						v5377 = v5411;
																						v5378 = v5412;
																					}
																					v5362 = v5372;
																					v5363 = v5373;
																					v5364 = v5374;
																					v5365 = v5375;
																					v5366 = v5376;
																					v5367 = v5377;
																					v5368 = v5378;
																				}
																				v5353 = v5362;
																				v5354 = v5363;
																				v5355 = v5364;
																				v5356 = v5365;
																				v5357 = v5366;
																				v5358 = v5367;
																				v5359 = v5368;
																			}
																			v5344 = v5359;
																			v5345 = v5358;
																			v5346 = v5357;
																			v5347 = v5356;
																			v5348 = v5355;
																			v5349 = v5354;
																			v5350 = v5353;
																		}
																		let v5569 = (v5285 + 1u);
																		if (v5569 == v5173) {
																			v5278 = v5344;
																			v5279 = v5345;
																			v5280 = v5346;
																			v5281 = v5347;
																			v5282 = v5348;
																			v5283 = v5349;
																			v5284 = v5350;
																			break;
																		}
																		else {
																			v5270 = v5569;
																			v5271 = v5350;
																			v5272 = v5349;
																			v5273 = v5348;
																			v5274 = v5347;
																			v5275 = v5346;
																			v5276 = v5345;
																			v5277 = v5344;
																			continue;
																		}
																	}
																	v5260 = true;
																	v5261 = v5284;
																	v5262 = v5283;
																	v5263 = v5282;
																	v5264 = v5281;
																	v5265 = v5280;
																	v5266 = v5279;
																	v5267 = v5278;
																}
																v5251 = v5267;
																v5252 = v5266;
																v5253 = v5265;
																v5254 = v5264;
																v5255 = v5263;
																v5256 = v5262;
																v5257 = v5261;
																v5258 = v5260;
																v5259 = v5170;
															}
															let v5570 = (!v5251);
															var v5571 = u32();
															var v5572 = u32();
															var v5573 = f32();
															var v5574 = true;
															if (v5171 != 0u) {
																let v5575 = (v5171 + 4294967295u);
																let v5576 = stack[v5575 * 2u];
																let v5577 = stack[v5575 * 2u + 1u];
																v5571 = v5575;
																v5572 = v5576;
																v5573 = bitcast<f32>(v5577);
																v5574 = false;
															}
															if v5574 {
																v5144 = v5251;
																v5145 = v5252;
																v5146 = v5253;
																v5147 = v5254;
																v5148 = v5255;
																v5149 = v5256;
																v5150 = v5257;
																v5151 = v5258;
																v5152 = v5259;
																v5153 = v5570;
																break;
															}
															else {
																v5132 = v5251;
																v5133 = v5252;
																v5134 = v5253;
																v5135 = v5254;
																v5136 = v5255;
																v5137 = v5256;
																v5138 = v5257;
																v5139 = v5258;
																v5140 = v5573;
																v5141 = v5572;
																v5142 = v5259;
																v5143 = v5571;
																continue;
															}
														}
														let v5578 = select(select(max(sqrt(v5152), v4924), v4924, v5151), sqrt(v5150), v5146);
														let v5579 = inverseSqrt((((v5147 * v5147) + ((v5148 * v5148) + (v5149 * v5149))) + 1e-30f));
														let v5580 = (v5149 * v5579);
														let v5581 = (v5148 * v5579);
														let v5582 = (v5147 * v5579);
														var v5583 = v5040;
														var v5584 = v5039;
														var v5585 = v5038;
														var v5586 = v5037;
														var v5587 = v5036;
														var v5588 = v5035;
														var v5589 = u32();
														var v5590 = f32();
														var v5591 = f32();
														var v5592 = f32();
														var v5593 = f32();
														var v5594 = true;
														if (v5578 < v4924) {
															var v5595 = true;
															if (v4933 & v5144) {
																let v5596 = (v5578 * 0.25f);
																let v5597 = (v5578 - v5596);
																let v5598 = (v3504 - (v5597 * v5580));
																let v5599 = (v3505 - (v5597 * v5581));
																let v5600 = (v3506 - (v5597 * v5582));
																let v5601 = (v5596 * 0.95f);
																let v5602 = ((v5061 * v5600) + ((v5054 * v5598) + (v5058 * v5599)));
																let v5603 = ((v5063 * v5600) + ((v5055 * v5598) + (v5059 * v5599)));
																let v5604 = ((v5064 * v5600) + ((v5056 * v5598) + (v5060 * v5599)));
																let v5605 = (v5065 * max(max((v5086 - v5602), ((v5602 - v5093) + 0f)), 0f));
																let v5606 = (v5066 * max(max((v5088 - v5603), ((v5603 - v5095) + 0f)), 0f));
																let v5607 = (v5068 * max(max((v5090 - v5604), ((v5604 - v5097) + 0f)), 0f));
																var v5608 = false;
																var v5609 = (v5601 * v5601);
																var v5610 = false;
																var v5611 = ((v5607 * v5607) + ((v5605 * v5605) + (v5606 * v5606)));
																var v5612 = v5099;
																var v5613 = 3e+38f;
																var v5614 = 0u;
																var v5615 = bool();
																var v5616 = f32();
																var v5617 = bool();
																var v5618 = f32();
																loop {
																	let v5619 = v5608;
																	let v5620 = v5609;
																	let v5621 = v5610;
																	let v5622 = v5611;
																	let v5623 = v5612;
																	let v5624 = v5613;
																	let v5625 = v5614;
																	let v5626 = (v5622 < v5620);
																	let v5627 = (v5623 & 7u);
																	var v5628 = v5622;
																	var v5629 = v5623;
																	var v5630 = v5624;
																	var v5631 = v5625;
																	var v5632 = v5626;
																	var v5633 = v5627;
																	if (v5626 & (v5627 == 0u)) {
																		var v5634 = v5625;
																		var v5635 = v5624;
																		var v5636 = v5623;
																		var v5637 = f32();
																		var v5638 = u32();
																		var v5639 = bool();
																		var v5640 = u32();
																		var v5641 = u32();
																		var v5642 = f32();
																		loop {
																			let v5643 = v5634;
																			let v5644 = v5635;
																			let v5645 = v5636;
																			let v5646 = v5084 + (v5645 >> 3u) * 2u;
																			let v5647 = pool_[v5646 * 4u];
																			let v5648 = pool_[v5646 * 4u + 1u];
																			let v5649 = pool_[v5646 * 4u + 2u];
																			let v5650 = pool_[v5646 * 4u + 3u];
																			let v5651 = pool_[v5646 * 4u + 4u];
																			let v5652 = pool_[v5646 * 4u + 5u];
																			let v5653 = pool_[v5646 * 4u + 6u];
																			let v5654 = pool_[v5646 * 4u + 7u];
																			let v5655 = (v5654 | (v5650 << 3u));
																			let v5656 = (v5065 * max(max((bitcast<f32>(v5647) - v5602), ((v5602 - bitcast<f32>(v5651)) + 0f)), 0f));
																			let v5657 = (v5066 * max(max((bitcast<f32>(v5648) - v5603), ((v5603 - bitcast<f32>(v5652)) + 0f)), 0f));
																			let v5658 = (v5068 * max(max((bitcast<f32>(v5649) - v5604), ((v5604 - bitcast<f32>(v5653)) + 0f)), 0f));
																			let v5659 = (((v5656 * v5656) + (v5657 * v5657)) + (v5658 * v5658));
																			let v5660 = pool_[v5646 * 4u + 8u];
																			let v5661 = pool_[v5646 * 4u + 9u];
																			let v5662 = pool_[v5646 * 4u + 10u];
																			let v5663 = pool_[v5646 * 4u + 11u];
																			let v5664 = pool_[v5646 * 4u + 12u];
																			let v5665 = pool_[v5646 * 4u + 13u];
																			let v5666 = pool_[v5646 * 4u + 14u];
																			let v5667 = pool_[v5646 * 4u + 15u];
																			let v5668 = (v5667 | (v5663 << 3u));
																			let v5669 = (v5065 * max(max((bitcast<f32>(v5660) - v5602), ((v5602 - bitcast<f32>(v5664)) + 0f)), 0f));
																			let v5670 = (v5066 * max(max((bitcast<f32>(v5661) - v5603), ((v5603 - bitcast<f32>(v5665)) + 0f)), 0f));
																			let v5671 = (v5068 * max(max((bitcast<f32>(v5662) - v5604), ((v5604 - bitcast<f32>(v5666)) + 0f)), 0f));
																			let v5672 = (((v5669 * v5669) + (v5670 * v5670)) + (v5671 * v5671));
																			let v5673 = (v5659 <= v5672);
																			let v5674 = select(v5659, v5672, v5673);
																			let v5675 = select(v5668, v5655, v5673);
																			let v5676 = select(v5672, v5659, v5673);
																			var v5677 = f32();
																			var v5678 = true;
																			if (!(v5674 < v5620)) {
																				v5677 = min(v5674, v5644);
																				v5678 = false;
																			}
																			var v5679 = v5677;
																			var v5680 = v5643;
																			if v5678 {
																				stack[v5643 * 2u] = select(v5655, v5668, v5673);
																				stack[v5643 * 2u + 1u] = bitcast<u32>(v5674);
																				v5679 = v5644;
																				v5680 = (v5643 + 1u);
																			}
																			let v5681 = (v5676 < v5620);
																			let v5682 = (v5675 & 7u);
																			if (!(v5681 & (v5682 == 0u))) {
																				v5637 = v5679;
																				v5638 = v5680;
																				v5639 = v5681;
																				v5640 = v5682;
																				v5641 = v5675;
																				v5642 = v5676;
																				break;
																			}
																			else {
																				v5634 = v5680;
																				v5635 = v5679;
																				v5636 = v5675;
																				continue;
																			}
																		}
																		v5628 = v5642;
																		v5629 = v5641;
																		v5630 = v5637;
																		v5631 = v5638;
																		v5632 = v5639;
																		v5633 = v5640;
																	}
																	var v5683 = f32();
																	var v5684 = true;
																	if (!v5632) {
																		v5683 = min(v5628, v5630);
																		v5684 = false;
																	}
																	var v5685 = v5619;
																	var v5686 = v5620;
																	var v5687 = v5621;
																	var v5688 = v5683;
																	if v5684 {
																		var v5689 = v5621;
																		var v5690 = v5620;
																		var v5691 = v5619;
																		if (v5633 != 0u) {
																			let v5692 = (v5629 >> 3u);
																			let v5693 = colliders_[v3459];
																			var v5694 = 0u;
																			var v5695 = v5620;
																			var v5696 = v5619;
																			var v5697 = bool();
																			var v5698 = f32();
																			loop {
																				let v5699 = v5694;
																				let v5700 = v5695;
																				let v5701 = v5696;
																				let v5702 = ((v5699 + v5692) * 3u);
																				let v5703 = v5693.z + v5702;
																				let v5704 = pool_[v5703 * 4u];
																				let v5705 = bitcast<f32>(v5704);
																				let v5706 = pool_[v5703 * 4u + 1u];
																				let v5707 = bitcast<f32>(v5706);
																				let v5708 = pool_[v5703 * 4u + 2u];
																				let v5709 = bitcast<f32>(v5708);
																				let v5710 = pool_[v5703 * 4u + 4u];
																				let v5711 = bitcast<f32>(v5710);
																				let v5712 = pool_[v5703 * 4u + 5u];
																				let v5713 = bitcast<f32>(v5712);
																				let v5714 = pool_[v5703 * 4u + 6u];
																				let v5715 = bitcast<f32>(v5714);
																				let v5716 = pool_[v5703 * 4u + 8u];
																				let v5717 = bitcast<f32>(v5716);
																				let v5718 = pool_[v5703 * 4u + 9u];
																				let v5719 = bitcast<f32>(v5718);
																				let v5720 = pool_[v5703 * 4u + 10u];
																				let v5721 = bitcast<f32>(v5720);
																				var v5722 = v5705;
																				var v5723 = v5707;
																				var v5724 = v5709;
																				var v5725 = v5711;
																				var v5726 = v5713;
																				var v5727 = v5715;
																				var v5728 = v5717;
																				var v5729 = v5719;
																				var v5730 = v5721;
																				if v5116 {
																					let v5731 = colliders_[v3459 + 2u];
																					let v5732 = v5731.x + v5702;
																					let v5733 = pool_[v5732 * 4u];
																					let v5734 = pool_[v5732 * 4u + 1u];
																					let v5735 = pool_[v5732 * 4u + 2u];
																					let v5736 = pool_[v5732 * 4u + 4u];
																					let v5737 = pool_[v5732 * 4u + 5u];
																					let v5738 = pool_[v5732 * 4u + 6u];
																					let v5739 = pool_[v5732 * 4u + 8u];
																					let v5740 = pool_[v5732 * 4u + 9u];
																					let v5741 = pool_[v5732 * 4u + 10u];
																					v5722 = (v5705 - (v5078 * bitcast<f32>(v5733)));
																					v5723 = (v5707 - (v5078 * bitcast<f32>(v5734)));
																					v5724 = (v5709 - (v5078 * bitcast<f32>(v5735)));
																					v5725 = (v5711 - (v5078 * bitcast<f32>(v5736)));
																					v5726 = (v5713 - (v5078 * bitcast<f32>(v5737)));
																					v5727 = (v5715 - (v5078 * bitcast<f32>(v5738)));
																					v5728 = (v5717 - (v5078 * bitcast<f32>(v5739)));
																					v5729 = (v5719 - (v5078 * bitcast<f32>(v5740)));
																					v5730 = (v5721 - (v5078 * bitcast<f32>(v5741)));
																				}
																				let v5742 = (v5722 - v5602);
																				let v5743 = (v5723 - v5603);
																				let v5744 = (v5724 - v5604);
																				let v5745 = (v5725 - v5602);
																				let v5746 = (v5726 - v5603);
																				let v5747 = (v5727 - v5604);
																				let v5748 = (v5728 - v5602);
																				let v5749 = (v5729 - v5603);
																				let v5750 = (v5730 - v5604);
																				let v5751 = (v5065 * max(max(min(min(v5742, v5745), v5748), (0f - max(max(v5742, v5745), v5748))), 0f));
																				let v5752 = (v5066 * max(max(min(min(v5743, v5746), v5749), (0f - max(max(v5743, v5746), v5749))), 0f));
																				let v5753 = (v5068 * max(max(min(min(v5744, v5747), v5750), (0f - max(max(v5744, v5747), v5750))), 0f));
																				var v5754 = v5701;
																				var v5755 = v5700;
																				if (!((((v5751 * v5751) + (v5752 * v5752)) + (v5753 * v5753)) >= v5700)) {
																					let v5756 = (((v5042 * v5742) + (v5045 * v5743)) + (v5049 * v5744));
																					let v5757 = (((v5043 * v5742) + (v5047 * v5743)) + (v5050 * v5744));
																					let v5758 = (((v5044 * v5742) + (v5048 * v5743)) + (v5052 * v5744));
																					let v5759 = (((v5042 * v5745) + (v5045 * v5746)) + (v5049 * v5747));
																					let v5760 = (((v5043 * v5745) + (v5047 * v5746)) + (v5050 * v5747));
																					let v5761 = (((v5044 * v5745) + (v5048 * v5746)) + (v5052 * v5747));
																					let v5762 = (((v5042 * v5748) + (v5045 * v5749)) + (v5049 * v5750));
																					let v5763 = (((v5043 * v5748) + (v5047 * v5749)) + (v5050 * v5750));
																					let v5764 = (((v5044 * v5748) + (v5048 * v5749)) + (v5052 * v5750));
																					let v5765 = (v5759 - v5756);
																					let v5766 = (v5760 - v5757);
																					let v5767 = (v5761 - v5758);
																					let v5768 = (v5762 - v5759);
																					let v5769 = (v5763 - v5760);
																					let v5770 = (v5764 - v5761);
																					let v5771 = (v5756 - v5762);
																					let v5772 = (v5757 - v5763);
																					let v5773 = (v5758 - v5764);
																					let v5774 = ((v5766 * v5770) - (v5767 * v5769));
																					let v5775 = ((v5767 * v5768) - (v5765 * v5770));
																					let v5776 = ((v5765 * v5769) - (v5766 * v5768));
																					let v5777 = inverseSqrt((((v5776 * v5776) + ((v5774 * v5774) + (v5775 * v5775))) + 1e-30f));
																					let v5778 = (v5774 * v5777);
																					let v5779 = (v5775 * v5777);
																					let v5780 = (v5776 * v5777);
																					let v5781 = ((v5758 * v5780) + ((v5756 * v5778) + (v5757 * v5779)));
																					let v5782 = (-v5781);
																					var v5783 = v5700;
																					var v5784 = v5701;
																					if (!((v5781 * v5781) >= v5700)) {
																						let v5785 = ((((((v5756 * v5766) - (v5757 * v5765)) * v5780) + ((((v5757 * v5767) - (v5758 * v5766)) * v5778) + (((v5758 * v5765) - (v5756 * v5767)) * v5779))) > 0f) & (((((v5759 * v5769) - (v5760 * v5768)) * v5780) + ((((v5760 * v5770) - (v5761 * v5769)) * v5778) + (((v5761 * v5768) - (v5759 * v5770)) * v5779))) > 0f));
																						let v5786 = ((((((v5762 * v5772) - (v5763 * v5771)) * v5780) + ((((v5763 * v5773) - (v5764 * v5772)) * v5778) + (((v5764 * v5771) - (v5762 * v5773)) * v5779))) > 0f) & v5785);
																						var v5787 = f32();
																						var v5788 = f32();
																						var v5789 = f32();
																						var v5790 = false;
																						var v5791 = true;
																						if (!v5786) {
																							let v5792 = min(max(((-((v5758 * v5767) + ((v5756 * v5765) + (v5757 * v5766)))) / (((v5767 * v5767) + ((v5765 * v5765) + (v5766 * v5766))) + 1e-36f)), 0f), 1f);
																							let v5793 = (v5756 + (v5765 * v5792));
																							let v5794 = (v5757 + (v5766 * v5792));
																							let v5795 = (v5758 + (v5767 * v5792));
																							let v5796 = min(max(((-((v5761 * v5770) + ((v5759 * v5768) + (v5760 * v5769)))) / (((v5770 * v5770) + ((v5768 * v5768) + (v5769 * v5769))) + 1e-36f)), 0f), 1f);
																							let v5797 = (v5759 + (v5768 * v5796));
																							let v5798 = (v5760 + (v5769 * v5796));
																							let v5799 = (v5761 + (v5770 * v5796));
																							let v5800 = (((v5795 * v5795) + ((v5793 * v5793) + (v5794 * v5794))) < ((v5799 * v5799) + ((v5797 * v5797) + (v5798 * v5798))));
																							let v5801 = select(v5797, v5793, v5800);
																							let v5802 = select(v5798, v5794, v5800);
																							let v5803 = select(v5799, v5795, v5800);
																							let v5804 = min(max(((-((v5764 * v5773) + ((v5762 * v5771) + (v5763 * v5772)))) / (((v5773 * v5773) + ((v5771 * v5771) + (v5772 * v5772))) + 1e-36f)), 0f), 1f);
																							let v5805 = (v5762 + (v5771 * v5804));
																							let v5806 = (v5763 + (v5772 * v5804));
																							let v5807 = (v5764 + (v5773 * v5804));
																							let v5808 = (((v5803 * v5803) + ((v5801 * v5801) + (v5802 * v5802))) < ((v5807 * v5807) + ((v5805 * v5805) + (v5806 * v5806))));
																							let v5809 = select(v5805, v5801, v5808);
																							let v5810 = select(v5806, v5802, v5808);
																							let v5811 = select(v5807, v5803, v5808);
																							v5787 = (-v5811);
																							v5788 = (-v5810);
																							v5789 = (-v5809);
																							v5790 = (((v5811 * v5811) + ((v5809 * v5809) + (v5810 * v5810))) < v5700);
																							v5791 = false;
																						}
																						var v5812 = v5787;
																						var v5813 = v5788;
																						var v5814 = v5789;
																						var v5815 = v5790;
																						if v5791 {
																							v5812 = (v5780 * v5782);
																							v5813 = (v5779 * v5782);
																							v5814 = (v5778 * v5782);
																							v5815 = true;
																						}
																						var v5816 = v5700;
																						var v5817 = v5701;
																						if v5815 {
																							v5816 = (((v5814 * v5814) + (v5813 * v5813)) + (v5812 * v5812));
																							v5817 = true;
																						}
																						v5783 = v5816;
																						v5784 = v5817;
																					}
																					v5754 = v5784;
																					v5755 = v5783;
																				}
																				let v5818 = (v5699 + 1u);
																				if (v5818 == v5633) {
																					v5697 = v5754;
																					v5698 = v5755;
																					break;
																				}
																				else {
																					v5694 = v5818;
																					v5695 = v5755;
																					v5696 = v5754;
																					continue;
																				}
																			}
																			v5689 = true;
																			v5690 = v5698;
																			v5691 = v5697;
																		}
																		v5685 = v5691;
																		v5686 = v5690;
																		v5687 = v5689;
																		v5688 = v5630;
																	}
																	var v5819 = u32();
																	var v5820 = u32();
																	var v5821 = f32();
																	var v5822 = true;
																	if (v5631 != 0u) {
																		let v5823 = (v5631 + 4294967295u);
																		let v5824 = stack[v5823 * 2u];
																		let v5825 = stack[v5823 * 2u + 1u];
																		v5819 = v5823;
																		v5820 = v5824;
																		v5821 = bitcast<f32>(v5825);
																		v5822 = false;
																	}
																	if v5822 {
																		v5615 = v5685;
																		v5616 = v5686;
																		v5617 = v5687;
																		v5618 = v5688;
																		break;
																	}
																	else {
																		v5608 = v5685;
																		v5609 = v5686;
																		v5610 = v5687;
																		v5611 = v5821;
																		v5612 = v5820;
																		v5613 = v5688;
																		v5614 = v5819;
																		continue;
																	}
																}
																v5595 = (!(select(select(max(sqrt(v5618), v5601), v5601, v5617), sqrt(v5616), v5615) < v5601));
															}
															var v5826 = v5040;
															var v5827 = v5039;
															var v5828 = v5038;
															var v5829 = v5037;
															var v5830 = v5036;
															var v5831 = v5035;
															if v5595 {
																var v5832 = u32();
																var v5833 = u32();
																var v5834 = f32();
																var v5835 = f32();
																var v5836 = f32();
																var v5837 = f32();
																var v5838 = u32();
																var v5839 = f32();
																var v5840 = f32();
																var v5841 = f32();
																var v5842 = f32();
																var v5843 = f32();
																var v5844 = f32();
																var v5845 = f32();
																var v5846 = u32();
																var v5847 = false;
																var v5848 = true;
																if v2805 {
																	let v5849 = colliders_[v3459 + 19u];
																	let v5850 = bitcast<f32>(v5849.z);
																	let v5851 = bitcast<f32>(v5849.w);
																	let v5852 = colliders_[v3459 + 20u];
																	let v5853 = bitcast<f32>(v5852.x);
																	let v5854 = bitcast<f32>(v5852.y);
																	let v5855 = bitcast<f32>(v5852.z);
																	let v5856 = bitcast<f32>(v5852.w);
																	let v5857 = colliders_[v3459 + 21u];
																	let v5858 = bitcast<f32>(v5857.x);
																	let v5859 = bitcast<f32>(v5857.y);
																	let v5860 = bitcast<f32>(v5857.z);
																	let v5861 = (((v5580 * v5850) + (v5581 * v5854)) + (v5582 * v5858));
																	let v5862 = (((v5580 * v5851) + (v5581 * v5855)) + (v5582 * v5859));
																	let v5863 = (((v5580 * v5853) + (v5581 * v5856)) + (v5582 * v5860));
																	let v5864 = (((v5850 * 0f) + (v5854 * 0f)) + (v5858 * 0f));
																	let v5865 = (((v5851 * 0f) + (v5855 * 0f)) + (v5859 * 0f));
																	let v5866 = (((v5853 * 0f) + (v5856 * 0f)) + (v5860 * 0f));
																	let v5867 = ((v5145 << 12u) | v3458);
																	let v5868 = (v5035 == 0u);
																	let v5869 = (!v5868);
																	var v5870 = v5040;
																	var v5871 = v5039;
																	var v5872 = v5038;
																	var v5873 = v5037;
																	var v5874 = v5036;
																	if (!select(v5868, true, v125)) {
																		let v5875 = stack[71u];
																		let v5876 = v22 + (v5875 & 4095u) * 27u;
																		let v5877 = colliders_[v5876 + 24u];
																		let v5878 = colliders_[v5004 + 24u];
																		var v5879 = v5036;
																		var v5880 = v5037;
																		var v5881 = v5038;
																		var v5882 = v5039;
																		var v5883 = v5040;
																		if (v5877.w != v5878.w) {
																			let v5884 = stack[67u];
																			let v5885 = bitcast<f32>(v5884);
																			var v5886 = u32();
																			var v5887 = f32();
																			var v5888 = f32();
																			var v5889 = f32();
																			var v5890 = f32();
																			var v5891 = true;
																			if (!(v5578 < v5885)) {
																				var v5892 = v5036;
																				var v5893 = v5037;
																				var v5894 = v5038;
																				var v5895 = v5039;
																				var v5896 = v5040;
																				if (v5578 < v5040) {
																					v5892 = v5867;
																					v5893 = v5863;
																					v5894 = v5862;
																					v5895 = v5861;
																					v5896 = v5578;
																				}
																				v5886 = v5892;
																				v5887 = v5893;
																				v5888 = v5894;
																				v5889 = v5895;
																				v5890 = v5896;
																				v5891 = false;
																			}
																			var v5897 = v5886;
																			var v5898 = v5887;
																			var v5899 = v5888;
																			var v5900 = v5889;
																			var v5901 = v5890;
																			if v5891 {
																				let v5902 = stack[64u];
																				let v5903 = stack[65u];
																				let v5904 = stack[66u];
																				v5897 = v5875;
																				v5898 = bitcast<f32>(v5904);
																				v5899 = bitcast<f32>(v5903);
																				v5900 = bitcast<f32>(v5902);
																				v5901 = v5885;
																			}
																			v5879 = v5897;
																			v5880 = v5898;
																			v5881 = v5899;
																			v5882 = v5900;
																			v5883 = v5901;
																		}
																		v5870 = v5883;
																		v5871 = v5882;
																		v5872 = v5881;
																		v5873 = v5880;
																		v5874 = v5879;
																	}
																	var v5905 = 0u;
																	var v5906 = true;
																	if v5869 {
																		let v5907 = (v5578 * v5861);
																		let v5908 = (v5578 * v5862);
																		let v5909 = (v5578 * v5863);
																		var v5910 = 0u;
																		var v5911 = bool();
																		var v5912 = u32();
																		loop {
																			let v5913 = v5910;
																			let v5914 = v5913 * 2u;
																			let v5915 = stack[v5914 * 4u + 67u];
																			let v5916 = bitcast<f32>(v5915);
																			var v5917 = u32();
																			var v5918 = true;
																			var v5919 = v5913;
																			var v5920 = true;
																			if (v5916 <= v5578) {
																				let v5921 = stack[v5914 * 4u + 64u];
																				let v5922 = stack[v5914 * 4u + 65u];
																				let v5923 = stack[v5914 * 4u + 66u];
																				var v5924 = u32();
																				var v5925 = false;
																				var v5926 = true;
																				if (!((v5916 - ((v5909 * bitcast<f32>(v5923)) + ((v5907 * bitcast<f32>(v5921)) + (v5908 * bitcast<f32>(v5922))))) <= (abs(v5916) * 0.3f))) {
																					let v5927 = (v5913 + 1u);
																					v5924 = v5927;
																					v5925 = true;
																					v5926 = (v5927 == v5035);
																				}
																				v5917 = v5924;
																				v5918 = v5925;
																				v5919 = v5035;
																				v5920 = v5926;
																			}
																			if v5920 {
																				v5911 = v5918;
																				v5912 = v5919;
																				break;
																			}
																			else {
																				v5910 = v5917;
																				continue;
																			}
																		}
																		v5905 = v5912;
																		v5906 = v5911;
																	}
																	var v5928 = v5035;
																	var v5929 = u32();
																	var v5930 = f32();
																	var v5931 = f32();
																	var v5932 = f32();
																	var v5933 = f32();
																	var v5934 = f32();
																	var v5935 = f32();
																	var v5936 = f32();
																	var v5937 = u32();
																	var v5938 = false;
																	if v5906 {
																		var v5939 = v5905;
																		var v5940 = v5867;
																		var v5941 = v5866;
																		var v5942 = v5865;
																		var v5943 = v5864;
																		var v5944 = v5578;
																		var v5945 = v5863;
																		var v5946 = v5862;
																		var v5947 = v5861;
																		if (v5905 < v5035) {
																			let v5948 = (abs(v5578) * 0.3f);
																			var v5949 = v5905;
																			var v5950 = v5905;
																			var v5951 = v5867;
																			var v5952 = v5866;
																			var v5953 = v5865;
																			var v5954 = v5864;
																			var v5955 = v5578;
																			var v5956 = v5863;
																			var v5957 = v5862;
																			var v5958 = v5861;
																			var v5959 = f32();
																			var v5960 = f32();
																			var v5961 = f32();
																			var v5962 = f32();
																			var v5963 = f32();
																			var v5964 = f32();
																			var v5965 = f32();
																			var v5966 = u32();
																			var v5967 = u32();
																			loop {
																				let v5968 = v5949;
																				let v5969 = v5950;
																				let v5970 = v5951;
																				let v5971 = v5952;
																				let v5972 = v5953;
																				let v5973 = v5954;
																				let v5974 = v5955;
																				let v5975 = v5956;
																				let v5976 = v5957;
																				let v5977 = v5958;
																				let v5978 = v5968 * 2u;
																				let v5979 = stack[v5978 * 4u + 64u];
																				let v5980 = bitcast<f32>(v5979);
																				let v5981 = stack[v5978 * 4u + 65u];
																				let v5982 = bitcast<f32>(v5981);
																				let v5983 = stack[v5978 * 4u + 66u];
																				let v5984 = bitcast<f32>(v5983);
																				let v5985 = stack[v5978 * 4u + 67u];
																				let v5986 = bitcast<f32>(v5985);
																				var v5987 = v5977;
																				var v5988 = v5976;
																				var v5989 = v5975;
																				var v5990 = v5974;
																				var v5991 = v5973;
																				var v5992 = v5972;
																				var v5993 = v5971;
																				var v5994 = v5970;
																				var v5995 = v5969;
																				if (!((v5578 - ((v5863 * (v5984 * v5986)) + ((v5861 * (v5980 * v5986)) + (v5862 * (v5982 * v5986))))) <= v5948)) {
																					let v5996 = stack[v5978 * 4u + 71u];
																					let v5997 = stack[v5978 * 4u + 70u];
																					let v5998 = stack[v5978 * 4u + 69u];
																					let v5999 = stack[v5978 * 4u + 68u];
																					let v6000 = v5969 * 2u;
																					stack[v6000 * 4u + 64u] = bitcast<u32>(v5977);
																					stack[v6000 * 4u + 65u] = bitcast<u32>(v5976);
																					stack[v6000 * 4u + 66u] = bitcast<u32>(v5975);
																					stack[v6000 * 4u + 67u] = bitcast<u32>(v5974);
																					stack[v6000 * 4u + 68u] = bitcast<u32>(v5973);
																					stack[v6000 * 4u + 69u] = bitcast<u32>(v5972);
																					stack[v6000 * 4u + 70u] = bitcast<u32>(v5971);
																					stack[v6000 * 4u + 71u] = v5970;
																					v5987 = v5980;
																					v5988 = v5982;
																					v5989 = v5984;
																					v5990 = v5986;
																					v5991 = bitcast<f32>(v5999);
																					v5992 = bitcast<f32>(v5998);
																					v5993 = bitcast<f32>(v5997);
																					v5994 = v5996;
																					v5995 = (v5969 + 1u);
																				}
																				let v6001 = (v5968 + 1u);
																				if (v6001 == v5035) {
																					v5959 = v5987;
																					v5960 = v5988;
																					v5961 = v5989;
																					v5962 = v5990;
																					v5963 = v5991;
																					v5964 = v5992;
																					v5965 = v5993;
																					v5966 = v5994;
																					v5967 = v5995;
																					break;
																				}
																				else {
																					v5949 = v6001;
																					v5950 = v5995;
																					v5951 = v5994;
																					v5952 = v5993;
																					v5953 = v5992;
																					v5954 = v5991;
																					v5955 = v5990;
																					v5956 = v5989;
																					v5957 = v5988;
																					v5958 = v5987;
																					continue;
																				}
																			}
																			v5939 = v5967;
																			v5940 = v5966;
																			v5941 = v5965;
																			v5942 = v5964;
																			v5943 = v5963;
																			v5944 = v5962;
																			v5945 = v5961;
																			v5946 = v5960;
																			v5947 = v5959;
																		}
																		v5928 = v5939;
																		v5929 = v5940;
																		v5930 = v5941;
																		v5931 = v5942;
																		v5932 = v5943;
																		v5933 = v5944;
																		v5934 = v5945;
																		v5935 = v5946;
																		v5936 = v5947;
																		v5937 = v5939;
																		v5938 = (v5939 < 4u);
																	}
																	v5832 = v5928;
																	v5833 = v5874;
																	v5834 = v5873;
																	v5835 = v5872;
																	v5836 = v5871;
																	v5837 = v5870;
																	v5838 = v5929;
																	v5839 = v5930;
																	v5840 = v5931;
																	v5841 = v5932;
																	v5842 = v5933;
																	v5843 = v5934;
																	v5844 = v5935;
																	v5845 = v5936;
																	v5846 = v5937;
																	v5847 = v5938;
																	v5848 = false;
																}
																var v6002 = v5832;
																var v6003 = v5833;
																var v6004 = v5834;
																var v6005 = v5835;
																var v6006 = v5836;
																var v6007 = v5837;
																var v6008 = v5838;
																var v6009 = v5839;
																var v6010 = v5840;
																var v6011 = v5841;
																var v6012 = v5842;
																var v6013 = v5843;
																var v6014 = v5844;
																var v6015 = v5845;
																var v6016 = v5846;
																var v6017 = v5847;
																if v5848 {
																	let v6018 = colliders_[v3459 + 1u];
																	let v6019 = (v5145 * 3u);
																	let v6020 = v6018.x * 4u + v6019;
																	let v6021 = pool_[v6020];
																	let v6022 = pool_[v6020 + 1u];
																	let v6023 = pool_[v6020 + 2u];
																	let v6024 = ((v6022 | v6021) | v6023);
																	var v6025 = v5582;
																	var v6026 = v5581;
																	var v6027 = v5580;
																	var v6028 = v5578;
																	if ((v6024 & 1073741823u) != 0u) {
																		let v6029 = colliders_[v3459];
																		let v6030 = (v3506 - (v5578 * v5582));
																		let v6031 = (v3505 - (v5578 * v5581));
																		let v6032 = (v3504 - (v5578 * v5580));
																		let v6033 = v6029.z + v6019;
																		let v6034 = pool_[v6033 * 4u];
																		let v6035 = bitcast<f32>(v6034);
																		let v6036 = pool_[v6033 * 4u + 1u];
																		let v6037 = bitcast<f32>(v6036);
																		let v6038 = pool_[v6033 * 4u + 2u];
																		let v6039 = bitcast<f32>(v6038);
																		let v6040 = ((((v5042 * v6035) + (v5045 * v6037)) + (v5049 * v6039)) - v6032);
																		let v6041 = ((((v5043 * v6035) + (v5047 * v6037)) + (v5050 * v6039)) - v6031);
																		let v6042 = ((((v5044 * v6035) + (v5048 * v6037)) + (v5052 * v6039)) - v6030);
																		stack[0u] = bitcast<u32>(v6040);
																		stack[1u] = bitcast<u32>(v6041);
																		stack[2u] = bitcast<u32>(v6042);
																		let v6043 = pool_[v6033 * 4u + 4u];
																		let v6044 = bitcast<f32>(v6043);
																		let v6045 = pool_[v6033 * 4u + 5u];
																		let v6046 = bitcast<f32>(v6045);
																		let v6047 = pool_[v6033 * 4u + 6u];
																		let v6048 = bitcast<f32>(v6047);
																		let v6049 = ((((v5042 * v6044) + (v5045 * v6046)) + (v5049 * v6048)) - v6032);
																		let v6050 = ((((v5043 * v6044) + (v5047 * v6046)) + (v5050 * v6048)) - v6031);
																		let v6051 = ((((v5044 * v6044) + (v5048 * v6046)) + (v5052 * v6048)) - v6030);
																		stack[3u] = bitcast<u32>(v6049);
																		stack[4u] = bitcast<u32>(v6050);
																		stack[5u] = bitcast<u32>(v6051);
																		let v6052 = pool_[v6033 * 4u + 8u];
																		let v6053 = bitcast<f32>(v6052);
																		let v6054 = pool_[v6033 * 4u + 9u];
																		let v6055 = bitcast<f32>(v6054);
																		let v6056 = pool_[v6033 * 4u + 10u];
																		let v6057 = bitcast<f32>(v6056);
																		let v6058 = ((((v5042 * v6053) + (v5045 * v6055)) + (v5049 * v6057)) - v6032);
																		let v6059 = ((((v5043 * v6053) + (v5047 * v6055)) + (v5050 * v6057)) - v6031);
																		let v6060 = ((((v5044 * v6053) + (v5048 * v6055)) + (v5052 * v6057)) - v6030);
																		stack[6u] = bitcast<u32>(v6058);
																		stack[7u] = bitcast<u32>(v6059);
																		stack[8u] = bitcast<u32>(v6060);
																		let v6061 = (v6049 - v6040);
																		let v6062 = (v6050 - v6041);
																		let v6063 = (v6051 - v6042);
																		let v6064 = (v6058 - v6040);
																		let v6065 = (v6059 - v6041);
																		let v6066 = (v6060 - v6042);
																		let v6067 = ((v6062 * v6066) - (v6063 * v6065));
																		let v6068 = ((v6063 * v6064) - (v6061 * v6066));
																		let v6069 = ((v6061 * v6065) - (v6062 * v6064));
																		var v6070 = 1f;
																		if v5144 {
																			let v6071 = inverseSqrt((((v6069 * v6069) + ((v6067 * v6067) + (v6068 * v6068))) + 1e-30f));
																			v6070 = ((v5582 * (v6069 * v6071)) + ((v5580 * (v6067 * v6071)) + (v5581 * (v6068 * v6071))));
																		}
																		var v6072 = v5580;
																		var v6073 = v5581;
																		var v6074 = v5582;
																		if v5144 {
																			let v6075 = inverseSqrt((((v6069 * v6069) + ((v6067 * v6067) + (v6068 * v6068))) + 1e-30f));
																			let v6076 = select(1f, (-1f), (v6070 < 0f));
																			v6072 = (v6076 * (v6067 * v6075));
																			v6073 = (v6076 * (v6068 * v6075));
																			v6074 = (v6076 * (v6069 * v6075));
																		}
																		let v6077 = (((v5042 * v6072) + (v5043 * v6073)) + (v5044 * v6074));
																		let v6078 = (((v5045 * v6072) + (v5047 * v6073)) + (v5048 * v6074));
																		let v6079 = (((v5049 * v6072) + (v5050 * v6073)) + (v5052 * v6074));
																		let v6080 = (v6044 - v6035);
																		let v6081 = (v6046 - v6037);
																		let v6082 = (v6048 - v6039);
																		let v6083 = (v6053 - v6035);
																		let v6084 = (v6055 - v6037);
																		let v6085 = (v6057 - v6039);
																		let v6086 = sqrt(((v6079 * v6079) + ((v6077 * v6077) + (v6078 * v6078))));
																		let v6087 = select(v6086, (-v6086), (((((v6080 * v6084) - (v6081 * v6083)) * v6079) + ((((v6081 * v6085) - (v6082 * v6084)) * v6077) + (((v6082 * v6083) - (v6080 * v6085)) * v6078))) < 0f));
																		let v6088 = (v6087 * 0.001953125f);
																		let v6089 = (1f / (((v6067 * v6072) + (v6068 * v6073)) + (v6069 * v6074)));
																		let v6090 = min(min(v5065, v5066), v5068);
																		let v6091 = max(max((((v5042 * v5042) + (v5043 * v5043)) + (v5044 * v5044)), (((v5045 * v5045) + (v5047 * v5047)) + (v5048 * v5048))), (((v5049 * v5049) + (v5050 * v5050)) + (v5052 * v5052)));
																		let v6092 = ((!(v6090 == 0f)) & ((v6090 * v6090) > (v6091 * 0.6f)));
																		var v6093 = 0u;
																		var v6094 = f32();
																		var v6095 = f32();
																		var v6096 = f32();
																		var v6097 = f32();
																		var v6098 = f32();
																		var v6099 = f32();
																		var v6100 = f32();
																		var v6101 = f32();
																		var v6102 = u32();
																		loop {
																			let v6103 = v6093;
																			let v6104 = v6094;
																			let v6105 = v6095;
																			let v6106 = v6096;
																			let v6107 = v6097;
																			var v6108 = u32();
																			var v6109 = v6107;
																			var v6110 = v6106;
																			var v6111 = v6105;
																			var v6112 = v6104;
																			var v6113 = true;
																			if (v6103 != 3u) {
																				let v6114 = (v6103 + 1u);
																				let v6115 = v6020 + v6103;
																				let v6116 = pool_[v6115];
																				let v6117 = f32(i32(u32(i32((v6116 << 22u)) >> 22u)));
																				let v6118 = f32(i32(u32(i32((v6116 << 12u)) >> 22u)));
																				let v6119 = f32(i32(u32(i32((v6116 << 2u)) >> 22u)));
																				let v6120 = (v6088 * ((v5056 * v6119) + ((v5054 * v6117) + (v5055 * v6118))));
																				let v6121 = (v6088 * ((v5060 * v6119) + ((v5058 * v6117) + (v5059 * v6118))));
																				let v6122 = (v6088 * ((v5064 * v6119) + ((v5061 * v6117) + (v5063 * v6118))));
																				let v6123 = v6103 * 3u;
																				stack[v6123 + 9u] = bitcast<u32>(v6120);
																				stack[v6123 + 10u] = bitcast<u32>(v6121);
																				stack[v6123 + 11u] = bitcast<u32>(v6122);
																				let v6124 = select(v6092, true, (!(((v6122 * v6122) + ((v6120 * v6120) + (v6121 * v6121))) > 0.09f)));
																				let v6125 = (!v6124);
																				var v6126 = v5578;
																				var v6127 = v5580;
																				var v6128 = v5581;
																				var v6129 = v5582;
																				if v6124 {
																					let v6130 = ((v6103 + 2u) % 3u) * 3u;
																					let v6131 = stack[v6130];
																					let v6132 = stack[v6130 + 1u];
																					let v6133 = stack[v6130 + 2u];
																					let v6134 = select(v6114, 0u, (v6114 == 3u)) * 3u;
																					let v6135 = stack[v6134];
																					let v6136 = bitcast<f32>(v6135);
																					let v6137 = stack[v6134 + 1u];
																					let v6138 = bitcast<f32>(v6137);
																					let v6139 = stack[v6134 + 2u];
																					let v6140 = bitcast<f32>(v6139);
																					let v6141 = (bitcast<f32>(v6131) - v6136);
																					let v6142 = (bitcast<f32>(v6132) - v6138);
																					let v6143 = (bitcast<f32>(v6133) - v6140);
																					let v6144 = (v6089 * ((v6073 * v6143) - (v6074 * v6142)));
																					let v6145 = (v6089 * ((v6074 * v6141) - (v6072 * v6143)));
																					let v6146 = (v6089 * ((v6072 * v6142) - (v6073 * v6141)));
																					let v6147 = v6103 * 3u;
																					stack[v6147 + 18u] = bitcast<u32>(v6144);
																					stack[v6147 + 19u] = bitcast<u32>(v6145);
																					stack[v6147 + 20u] = bitcast<u32>(v6146);
																					local1[v6103] = bitcast<u32>((-((v6140 * v6146) + ((v6136 * v6144) + (v6138 * v6145)))));
																					v6126 = v6104;
																					v6127 = v6105;
																					v6128 = v6106;
																					v6129 = v6107;
																				}
																				v6108 = v6114;
																				v6109 = v6129;
																				v6110 = v6128;
																				v6111 = v6127;
																				v6112 = v6126;
																				v6113 = v6125;
																			}
																			if v6113 {
																				v6098 = v6109;
																				v6099 = v6110;
																				v6100 = v6111;
																				v6101 = v6112;
																				v6102 = v6103;
																				break;
																			}
																			else {
																				v6093 = v6108;
																				v6094 = v6112;
																				v6095 = v6111;
																				v6096 = v6110;
																				v6097 = v6109;
																				continue;
																			}
																		}
																		var v6148 = v6098;
																		var v6149 = v6099;
																		var v6150 = v6100;
																		var v6151 = v6101;
																		if (v6102 > 2u) {
																			var v6152 = 0u;
																			var v6153 = 0f;
																			var v6154 = 0f;
																			var v6155 = 0f;
																			var v6156 = 0f;
																			var v6157 = f32();
																			var v6158 = f32();
																			var v6159 = f32();
																			var v6160 = f32();
																			loop {
																				let v6161 = v6152;
																				let v6162 = v6153;
																				let v6163 = v6154;
																				let v6164 = v6155;
																				let v6165 = v6156;
																				let v6166 = (v6161 + 1u);
																				let v6167 = (v6166 == 3u);
																				let v6168 = select(v6166, 0u, v6167);
																				let v6169 = v6161 * 3u;
																				let v6170 = stack[v6169];
																				let v6171 = stack[v6169 + 1u];
																				let v6172 = stack[v6169 + 2u];
																				let v6173 = v6168 * 3u;
																				let v6174 = stack[v6173];
																				let v6175 = stack[v6173 + 1u];
																				let v6176 = stack[v6173 + 2u];
																				let v6177 = (bitcast<f32>(v6170) - bitcast<f32>(v6174));
																				let v6178 = (bitcast<f32>(v6171) - bitcast<f32>(v6175));
																				let v6179 = (bitcast<f32>(v6172) - bitcast<f32>(v6176));
																				let v6180 = v6161 * 3u;
																				let v6181 = stack[v6180 + 9u];
																				let v6182 = stack[v6180 + 10u];
																				let v6183 = stack[v6180 + 11u];
																				let v6184 = v6168 * 3u;
																				let v6185 = stack[v6184 + 9u];
																				let v6186 = stack[v6184 + 10u];
																				let v6187 = stack[v6184 + 11u];
																				let v6188 = (((v6177 * (bitcast<f32>(v6181) - bitcast<f32>(v6185))) + (v6178 * (bitcast<f32>(v6182) - bitcast<f32>(v6186)))) + (v6179 * (bitcast<f32>(v6183) - bitcast<f32>(v6187))));
																				let v6189 = ((v6188 * 0.5f) * min(max((4f - ((abs(v6188) * 4f) / (sqrt((((v6177 * v6177) + (v6178 * v6178)) + (v6179 * v6179))) * 0.7f))), 0f), 1f));
																				let v6190 = local1[v6161];
																				let v6191 = bitcast<f32>(v6190);
																				let v6192 = local1[v6168];
																				let v6193 = bitcast<f32>(v6192);
																				let v6194 = (v6162 + ((v6191 * v6193) * v6189));
																				let v6195 = v6161 * 3u;
																				let v6196 = stack[v6195 + 18u];
																				let v6197 = stack[v6195 + 19u];
																				let v6198 = stack[v6195 + 20u];
																				let v6199 = v6168 * 3u;
																				let v6200 = stack[v6199 + 18u];
																				let v6201 = stack[v6199 + 19u];
																				let v6202 = stack[v6199 + 20u];
																				let v6203 = (v6163 + (((v6193 * bitcast<f32>(v6196)) + (v6191 * bitcast<f32>(v6200))) * v6189));
																				let v6204 = (v6164 + (((v6193 * bitcast<f32>(v6197)) + (v6191 * bitcast<f32>(v6201))) * v6189));
																				let v6205 = (v6165 + (((v6193 * bitcast<f32>(v6198)) + (v6191 * bitcast<f32>(v6202))) * v6189));
																				if v6167 {
																					v6157 = v6194;
																					v6158 = v6203;
																					v6159 = v6204;
																					v6160 = v6205;
																					break;
																				}
																				else {
																					v6152 = v6166;
																					v6153 = v6194;
																					v6154 = v6203;
																					v6155 = v6204;
																					v6156 = v6205;
																					continue;
																				}
																			}
																			var v6206 = v5582;
																			var v6207 = v5581;
																			var v6208 = v5580;
																			var v6209 = v5578;
																			if (!(v6157 >= 0f)) {
																				let v6210 = min(max((((v6157 * 2f) / v127) + 2f), 0f), 1f);
																				let v6211 = ((v6074 * v6160) + ((v6073 * v6159) + (v6072 * v6158)));
																				let v6212 = (v6072 - ((v6158 - (v6072 * v6211)) * v6210));
																				let v6213 = (v6073 - ((v6159 - (v6073 * v6211)) * v6210));
																				let v6214 = (v6074 - ((v6160 - (v6074 * v6211)) * v6210));
																				let v6215 = inverseSqrt((((v6214 * v6214) + ((v6212 * v6212) + (v6213 * v6213))) + 1e-30f));
																				v6206 = (v6214 * v6215);
																				v6207 = (v6213 * v6215);
																				v6208 = (v6212 * v6215);
																				v6209 = (v5578 + (abs(v6070) * min((-v6157), v127)));
																			}
																			v6148 = v6206;
																			v6149 = v6207;
																			v6150 = v6208;
																			v6151 = v6209;
																		}
																		v6025 = v6148;
																		v6026 = v6149;
																		v6027 = v6150;
																		v6028 = v6151;
																	}
																	var v6216 = u32();
																	var v6217 = u32();
																	var v6218 = f32();
																	var v6219 = f32();
																	var v6220 = f32();
																	var v6221 = f32();
																	var v6222 = u32();
																	var v6223 = f32();
																	var v6224 = f32();
																	var v6225 = f32();
																	var v6226 = f32();
																	var v6227 = f32();
																	var v6228 = f32();
																	var v6229 = f32();
																	var v6230 = u32();
																	var v6231 = v5847;
																	var v6232 = true;
																	if v5153 {
																		let v6233 = colliders_[v3459];
																		let v6234 = v6233.z + v6019;
																		let v6235 = ((v5044 * v5582) + ((v5042 * v5580) + (v5043 * v5581)));
																		let v6236 = ((v5048 * v5582) + ((v5045 * v5580) + (v5047 * v5581)));
																		let v6237 = ((v5052 * v5582) + ((v5049 * v5580) + (v5050 * v5581)));
																		let v6238 = pool_[v6234 * 4u];
																		let v6239 = bitcast<f32>(v6238);
																		let v6240 = pool_[v6234 * 4u + 1u];
																		let v6241 = bitcast<f32>(v6240);
																		let v6242 = pool_[v6234 * 4u + 2u];
																		let v6243 = bitcast<f32>(v6242);
																		let v6244 = pool_[v6234 * 4u + 4u];
																		let v6245 = pool_[v6234 * 4u + 5u];
																		let v6246 = pool_[v6234 * 4u + 6u];
																		let v6247 = (bitcast<f32>(v6244) - v6239);
																		let v6248 = (bitcast<f32>(v6245) - v6241);
																		let v6249 = (bitcast<f32>(v6246) - v6243);
																		let v6250 = pool_[v6234 * 4u + 8u];
																		let v6251 = pool_[v6234 * 4u + 9u];
																		let v6252 = pool_[v6234 * 4u + 10u];
																		let v6253 = (bitcast<f32>(v6250) - v6239);
																		let v6254 = (bitcast<f32>(v6251) - v6241);
																		let v6255 = (bitcast<f32>(v6252) - v6243);
																		let v6256 = (((v6237 * ((v6247 * v6254) - (v6248 * v6253))) + ((v6235 * ((v6248 * v6255) - (v6249 * v6254))) + (v6236 * ((v6249 * v6253) - (v6247 * v6255))))) < 0f);
																		var v6257 = 0f;
																		var v6258 = 0u;
																		var v6259 = f32();
																		loop {
																			let v6260 = v6257;
																			let v6261 = v6258;
																			let v6262 = (v6261 + v6019);
																			let v6263 = (v6261 + 1u);
																			let v6264 = (v6263 == 3u);
																			let v6265 = (select(v6263, 0u, v6264) + v6019);
																			let v6266 = v6233.z + v6265;
																			let v6267 = pool_[v6266 * 4u];
																			let v6268 = pool_[v6266 * 4u + 1u];
																			let v6269 = pool_[v6266 * 4u + 2u];
																			let v6270 = v6233.z + v6262;
																			let v6271 = pool_[v6270 * 4u];
																			let v6272 = pool_[v6270 * 4u + 1u];
																			let v6273 = pool_[v6270 * 4u + 2u];
																			let v6274 = (bitcast<f32>(v6267) - bitcast<f32>(v6271));
																			let v6275 = (bitcast<f32>(v6268) - bitcast<f32>(v6272));
																			let v6276 = (bitcast<f32>(v6269) - bitcast<f32>(v6273));
																			let v6277 = v6018.x * 4u + v6262;
																			let v6278 = pool_[v6277];
																			let v6279 = v6018.x * 4u + v6265;
																			let v6280 = pool_[v6279];
																			let v6281 = ((v6274 * f32(i32((u32(i32((v6278 << 22u)) >> 22u) - u32(i32((v6280 << 22u)) >> 22u))))) + (v6275 * f32(i32((u32(i32((v6278 << 12u)) >> 22u) - u32(i32((v6280 << 12u)) >> 22u))))));
																			let v6282 = ((v6276 * f32(i32((u32(i32((v6278 << 2u)) >> 22u) - u32(i32((v6280 << 2u)) >> 22u))))) + v6281);
																			let v6283 = max(v6260, (select(v6282, (-v6282), v6256) / (((((v6274 * v6274) + (v6275 * v6275)) + (v6276 * v6276)) * 512f) + 1e-36f)));
																			if v6264 {
																				v6259 = v6283;
																				break;
																			}
																			else {
																				v6257 = v6283;
																				v6258 = v6263;
																				continue;
																			}
																		}
																		let v6284 = colliders_[v3459 + 25u];
																		var v6285 = v5035;
																		var v6286 = v5036;
																		var v6287 = v5037;
																		var v6288 = v5038;
																		var v6289 = v5039;
																		var v6290 = v5040;
																		var v6291 = u32();
																		var v6292 = f32();
																		var v6293 = f32();
																		var v6294 = f32();
																		var v6295 = f32();
																		var v6296 = f32();
																		var v6297 = f32();
																		var v6298 = f32();
																		var v6299 = u32();
																		var v6300 = v5847;
																		if (!(bitcast<f32>(v6284.y) > 0f)) {
																			let v6301 = (v6259 / sqrt(((v6237 * v6237) + ((v6235 * v6235) + (v6236 * v6236)))));
																			let v6302 = select(0f, (-sqrt(v6301)), ((v29 * v6301) > 0.25f));
																			let v6303 = (v5582 * v6302);
																			let v6304 = (v5581 * v6302);
																			let v6305 = (v5580 * v6302);
																			let v6306 = colliders_[v3459 + 26u];
																			let v6307 = (v123 * bitcast<f32>(v6306.y));
																			let v6308 = (v123 * bitcast<f32>(v6306.z));
																			let v6309 = (v123 * bitcast<f32>(v6306.w));
																			let v6310 = select((v6309 * 1e+06f), v6309, v124);
																			let v6311 = (v6028 + (v29 * min((((((v6307 + v6308) + v6310) * 0.7853982f) / (((v6307 * v6310) + ((v6307 * v6308) + (v6308 * v6310))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6312 = colliders_[v3459 + 19u];
																			let v6313 = bitcast<f32>(v6312.z);
																			let v6314 = bitcast<f32>(v6312.w);
																			let v6315 = colliders_[v3459 + 20u];
																			let v6316 = bitcast<f32>(v6315.x);
																			let v6317 = bitcast<f32>(v6315.y);
																			let v6318 = bitcast<f32>(v6315.z);
																			let v6319 = bitcast<f32>(v6315.w);
																			let v6320 = colliders_[v3459 + 21u];
																			let v6321 = bitcast<f32>(v6320.x);
																			let v6322 = bitcast<f32>(v6320.y);
																			let v6323 = bitcast<f32>(v6320.z);
																			let v6324 = (((v6027 * v6313) + (v6026 * v6317)) + (v6025 * v6321));
																			let v6325 = (((v6027 * v6314) + (v6026 * v6318)) + (v6025 * v6322));
																			let v6326 = (((v6027 * v6316) + (v6026 * v6319)) + (v6025 * v6323));
																			let v6327 = (((v6305 * v6313) + (v6304 * v6317)) + (v6303 * v6321));
																			let v6328 = (((v6305 * v6314) + (v6304 * v6318)) + (v6303 * v6322));
																			let v6329 = (((v6305 * v6316) + (v6304 * v6319)) + (v6303 * v6323));
																			let v6330 = ((v5145 << 12u) | v3458);
																			let v6331 = (v5035 == 0u);
																			let v6332 = (!v6331);
																			var v6333 = v5040;
																			var v6334 = v5039;
																			var v6335 = v5038;
																			var v6336 = v5037;
																			var v6337 = v5036;
																			if (!select(v6331, true, v125)) {
																				let v6338 = stack[71u];
																				let v6339 = v22 + (v6338 & 4095u) * 27u;
																				let v6340 = colliders_[v6339 + 24u];
																				let v6341 = colliders_[v5004 + 24u];
																				var v6342 = v5036;
																				var v6343 = v5037;
																				var v6344 = v5038;
																				var v6345 = v5039;
																				var v6346 = v5040;
																				if (v6340.w != v6341.w) {
																					let v6347 = stack[67u];
																					let v6348 = bitcast<f32>(v6347);
																					var v6349 = u32();
																					var v6350 = f32();
																					var v6351 = f32();
																					var v6352 = f32();
																					var v6353 = f32();
																					var v6354 = true;
																					if (!(v6311 < v6348)) {
																						var v6355 = v5036;
																						var v6356 = v5037;
																						var v6357 = v5038;
																						var v6358 = v5039;
																						var v6359 = v5040;
																						if (v6311 < v5040) {
																							v6355 = v6330;
																							v6356 = v6326;
																							v6357 = v6325;
																							v6358 = v6324;
																							v6359 = v6311;
																						}
																						v6349 = v6355;
																						v6350 = v6356;
																						v6351 = v6357;
																						v6352 = v6358;
																						v6353 = v6359;
																						v6354 = false;
																					}
																					var v6360 = v6349;
																					var v6361 = v6350;
																					var v6362 = v6351;
																					var v6363 = v6352;
																					var v6364 = v6353;
																					if v6354 {
																						let v6365 = stack[64u];
																						let v6366 = stack[65u];
																						let v6367 = stack[66u];
																						v6360 = v6338;
																						v6361 = bitcast<f32>(v6367);
																						v6362 = bitcast<f32>(v6366);
																						v6363 = bitcast<f32>(v6365);
																						v6364 = v6348;
																					}
																					v6342 = v6360;
																					v6343 = v6361;
																					v6344 = v6362;
																					v6345 = v6363;
																					v6346 = v6364;
																				}
																				v6333 = v6346;
																				v6334 = v6345;
																				v6335 = v6344;
																				v6336 = v6343;
																				v6337 = v6342;
																			}
																			var v6368 = 0u;
																			var v6369 = true;
																			if v6332 {
																				let v6370 = (!((((v6327 * v6327) + (v6328 * v6328)) + (v6329 * v6329)) == 0f));
																				let v6371 = (v6324 * v6311);
																				let v6372 = (v6325 * v6311);
																				let v6373 = (v6326 * v6311);
																				var v6374 = 0u;
																				var v6375 = bool();
																				var v6376 = u32();
																				loop {
																					let v6377 = v6374;
																					let v6378 = v6377 * 2u;
																					let v6379 = stack[v6378 * 4u + 67u];
																					let v6380 = bitcast<f32>(v6379);
																					var v6381 = u32();
																					var v6382 = true;
																					var v6383 = v6377;
																					var v6384 = true;
																					if (v6380 <= v6311) {
																						let v6385 = stack[v6378 * 4u + 64u];
																						let v6386 = bitcast<f32>(v6385);
																						let v6387 = stack[v6378 * 4u + 65u];
																						let v6388 = bitcast<f32>(v6387);
																						let v6389 = stack[v6378 * 4u + 66u];
																						let v6390 = bitcast<f32>(v6389);
																						let v6391 = (((v6324 * v6386) + (v6325 * v6388)) + (v6326 * v6390));
																						let v6392 = (v6391 > 0.42f);
																						var v6393 = false;
																						var v6394 = (!v6392);
																						if v6392 {
																							v6393 = true;
																							v6394 = (!((v6311 - v6380) < (v6380 * (1f - v6391))));
																						}
																						var v6395 = true;
																						var v6396 = v6393;
																						if v6394 {
																							var v6397 = bool();
																							var v6398 = false;
																							var v6399 = true;
																							if v6370 {
																								var v6400 = bool();
																								var v6401 = false;
																								if (!(v6391 > 0.48f)) {
																									v6400 = ((v6380 - ((v6373 * v6390) + ((v6371 * v6386) + (v6372 * v6388)))) <= (abs(v6380) * 0.3f));
																									v6401 = true;
																								}
																								v6397 = v6400;
																								v6398 = v6401;
																								v6399 = false;
																							}
																							var v6402 = v6397;
																							var v6403 = v6398;
																							if v6399 {
																								v6402 = (v6391 > 0.95f);
																								v6403 = true;
																							}
																							var v6404 = v6399;
																							var v6405 = false;
																							if v6403 {
																								v6404 = false;
																								v6405 = (!v6402);
																							}
																							v6395 = v6404;
																							v6396 = v6405;
																						}
																						var v6406 = u32();
																						var v6407 = v6395;
																						var v6408 = true;
																						if v6396 {
																							let v6409 = (v6377 + 1u);
																							v6406 = v6409;
																							v6407 = true;
																							v6408 = (v6409 == v5035);
																						}
																						v6381 = v6406;
																						v6382 = v6407;
																						v6383 = v5035;
																						v6384 = v6408;
																					}
																					if v6384 {
																						v6375 = v6382;
																						v6376 = v6383;
																						break;
																					}
																					else {
																						v6374 = v6381;
																						continue;
																					}
																				}
																				v6368 = v6376;
																				v6369 = v6375;
																			}
																			var v6410 = v5035;
																			var v6411 = u32();
																			var v6412 = f32();
																			var v6413 = f32();
																			var v6414 = f32();
																			var v6415 = f32();
																			var v6416 = f32();
																			var v6417 = f32();
																			var v6418 = f32();
																			var v6419 = u32();
																			var v6420 = v5847;
																			if v6369 {
																				var v6421 = v6368;
																				var v6422 = v6330;
																				var v6423 = v6329;
																				var v6424 = v6328;
																				var v6425 = v6327;
																				var v6426 = v6311;
																				var v6427 = v6326;
																				var v6428 = v6325;
																				var v6429 = v6324;
																				if (v6368 < v5035) {
																					let v6430 = (abs(v6311) * 0.3f);
																					var v6431 = v6368;
																					var v6432 = v6368;
																					var v6433 = v6330;
																					var v6434 = v6329;
																					var v6435 = v6328;
																					var v6436 = v6327;
																					var v6437 = v6311;
																					var v6438 = v6326;
																					var v6439 = v6325;
																					var v6440 = v6324;
																					var v6441 = f32();
																					var v6442 = f32();
																					var v6443 = f32();
																					var v6444 = f32();
																					var v6445 = f32();
																					var v6446 = f32();
																					var v6447 = f32();
																					var v6448 = u32();
																					var v6449 = u32();
																					loop {
																						let v6450 = v6431;
																						let v6451 = v6432;
																						let v6452 = v6433;
																						let v6453 = v6434;
																						let v6454 = v6435;
																						let v6455 = v6436;
																						let v6456 = v6437;
																						let v6457 = v6438;
																						let v6458 = v6439;
																						let v6459 = v6440;
																						let v6460 = v6450 * 2u;
																						let v6461 = stack[v6460 * 4u + 64u];
																						let v6462 = bitcast<f32>(v6461);
																						let v6463 = stack[v6460 * 4u + 65u];
																						let v6464 = bitcast<f32>(v6463);
																						let v6465 = stack[v6460 * 4u + 66u];
																						let v6466 = bitcast<f32>(v6465);
																						let v6467 = stack[v6460 * 4u + 67u];
																						let v6468 = bitcast<f32>(v6467);
																						let v6469 = stack[v6460 * 4u + 68u];
																						let v6470 = bitcast<f32>(v6469);
																						let v6471 = stack[v6460 * 4u + 69u];
																						let v6472 = bitcast<f32>(v6471);
																						let v6473 = stack[v6460 * 4u + 70u];
																						let v6474 = bitcast<f32>(v6473);
																						let v6475 = stack[v6460 * 4u + 71u];
																						let v6476 = (((v6324 * v6462) + (v6325 * v6464)) + (v6326 * v6466));
																						let v6477 = (v6476 > 0.42f);
																						var v6478 = false;
																						var v6479 = (!v6477);
																						if v6477 {
																							v6478 = true;
																							v6479 = (!((v6468 - v6311) < (v6311 * (1f - v6476))));
																						}
																						var v6480 = v6478;
																						if v6479 {
																							var v6481 = bool();
																							var v6482 = false;
																							var v6483 = true;
																							if (!((((v6470 * v6470) + (v6472 * v6472)) + (v6474 * v6474)) == 0f)) {
																								var v6484 = bool();
																								var v6485 = false;
																								if (!(v6476 > 0.48f)) {
																									v6484 = ((v6311 - ((v6326 * (v6466 * v6468)) + ((v6324 * (v6462 * v6468)) + (v6325 * (v6464 * v6468))))) <= v6430);
																									v6485 = true;
																								}
																								v6481 = v6484;
																								v6482 = v6485;
																								v6483 = false;
																							}
																							var v6486 = v6481;
																							var v6487 = v6482;
																							if v6483 {
																								v6486 = (v6476 > 0.95f);
																								v6487 = true;
																							}
																							var v6488 = false;
																							if v6487 {
																								v6488 = (!v6486);
																							}
																							v6480 = v6488;
																						}
																						var v6489 = v6459;
																						var v6490 = v6458;
																						var v6491 = v6457;
																						var v6492 = v6456;
																						var v6493 = v6455;
																						var v6494 = v6454;
																						var v6495 = v6453;
																						var v6496 = v6452;
																						var v6497 = v6451;
																						if v6480 {
																							let v6498 = v6451 * 2u;
																							stack[v6498 * 4u + 64u] = bitcast<u32>(v6459);
																							stack[v6498 * 4u + 65u] = bitcast<u32>(v6458);
																							stack[v6498 * 4u + 66u] = bitcast<u32>(v6457);
																							stack[v6498 * 4u + 67u] = bitcast<u32>(v6456);
																							stack[v6498 * 4u + 68u] = bitcast<u32>(v6455);
																							stack[v6498 * 4u + 69u] = bitcast<u32>(v6454);
																							stack[v6498 * 4u + 70u] = bitcast<u32>(v6453);
																							stack[v6498 * 4u + 71u] = v6452;
																							v6489 = v6462;
																							v6490 = v6464;
																							v6491 = v6466;
																							v6492 = v6468;
																							v6493 = v6470;
																							v6494 = v6472;
																							v6495 = v6474;
																							v6496 = v6475;
																							v6497 = (v6451 + 1u);
																						}
																						let v6499 = (v6450 + 1u);
																						if (v6499 == v5035) {
																							v6441 = v6489;
																							v6442 = v6490;
																							v6443 = v6491;
																							v6444 = v6492;
																							v6445 = v6493;
																							v6446 = v6494;
																							v6447 = v6495;
																							v6448 = v6496;
																							v6449 = v6497;
																							break;
																						}
																						else {
																							v6431 = v6499;
																							v6432 = v6497;
																							v6433 = v6496;
																							v6434 = v6495;
																							v6435 = v6494;
																							v6436 = v6493;
																							v6437 = v6492;
																							v6438 = v6491;
																							v6439 = v6490;
																							v6440 = v6489;
																							continue;
																						}
																					}
																					v6421 = v6449;
																					v6422 = v6448;
																					v6423 = v6447;
																					v6424 = v6446;
																					v6425 = v6445;
																					v6426 = v6444;
																					v6427 = v6443;
																					v6428 = v6442;
																					v6429 = v6441;
																				}
																				v6410 = v6421;
																				v6411 = v6422;
																				v6412 = v6423;
																				v6413 = v6424;
																				v6414 = v6425;
																				v6415 = v6426;
																				v6416 = v6427;
																				v6417 = v6428;
																				v6418 = v6429;
																				v6419 = v6421;
																				v6420 = (v6421 < 4u);
																			}
																			v6285 = v6410;
																			v6286 = v6337;
																			v6287 = v6336;
																			v6288 = v6335;
																			v6289 = v6334;
																			v6290 = v6333;
																			v6291 = v6411;
																			v6292 = v6412;
																			v6293 = v6413;
																			v6294 = v6414;
																			v6295 = v6415;
																			v6296 = v6416;
																			v6297 = v6417;
																			v6298 = v6418;
																			v6299 = v6419;
																			v6300 = v6420;
																		}
																		v6216 = v6285;
																		v6217 = v6286;
																		v6218 = v6287;
																		v6219 = v6288;
																		v6220 = v6289;
																		v6221 = v6290;
																		v6222 = v6291;
																		v6223 = v6292;
																		v6224 = v6293;
																		v6225 = v6294;
																		v6226 = v6295;
																		v6227 = v6296;
																		v6228 = v6297;
																		v6229 = v6298;
																		v6230 = v6299;
																		v6231 = v6300;
																		v6232 = false;
																	}
																	var v6500 = v6216;
																	var v6501 = v6217;
																	var v6502 = v6218;
																	var v6503 = v6219;
																	var v6504 = v6220;
																	var v6505 = v6221;
																	var v6506 = v6222;
																	var v6507 = v6223;
																	var v6508 = v6224;
																	var v6509 = v6225;
																	var v6510 = v6226;
																	var v6511 = v6227;
																	var v6512 = v6228;
																	var v6513 = v6229;
																	var v6514 = v6230;
																	var v6515 = v6231;
																	if v6232 {
																		let v6516 = colliders_[v3459];
																		var v6517 = f32();
																		var v6518 = f32();
																		var v6519 = f32();
																		var v6520 = f32();
																		var v6521 = f32();
																		var v6522 = f32();
																		var v6523 = f32();
																		var v6524 = f32();
																		var v6525 = f32();
																		var v6526 = f32();
																		var v6527 = f32();
																		var v6528 = f32();
																		var v6529 = f32();
																		var v6530 = true;
																		if ((v6024 & 1073741824u) != 0u) {
																			let v6531 = (v5578 * v5580);
																			let v6532 = (v5578 * v5581);
																			let v6533 = (v5578 * v5582);
																			let v6534 = v6516.z + v6019;
																			let v6535 = pool_[v6534 * 4u];
																			let v6536 = bitcast<f32>(v6535);
																			let v6537 = pool_[v6534 * 4u + 1u];
																			let v6538 = bitcast<f32>(v6537);
																			let v6539 = pool_[v6534 * 4u + 2u];
																			let v6540 = bitcast<f32>(v6539);
																			let v6541 = pool_[v6534 * 4u + 4u];
																			let v6542 = bitcast<f32>(v6541);
																			let v6543 = pool_[v6534 * 4u + 5u];
																			let v6544 = bitcast<f32>(v6543);
																			let v6545 = pool_[v6534 * 4u + 6u];
																			let v6546 = bitcast<f32>(v6545);
																			let v6547 = pool_[v6534 * 4u + 8u];
																			let v6548 = bitcast<f32>(v6547);
																			let v6549 = pool_[v6534 * 4u + 9u];
																			let v6550 = bitcast<f32>(v6549);
																			let v6551 = pool_[v6534 * 4u + 10u];
																			let v6552 = bitcast<f32>(v6551);
																			var v6553 = v6536;
																			var v6554 = v6538;
																			var v6555 = v6540;
																			var v6556 = v6542;
																			var v6557 = v6544;
																			var v6558 = v6546;
																			var v6559 = v6548;
																			var v6560 = v6550;
																			var v6561 = v6552;
																			if v5116 {
																				let v6562 = colliders_[v3459 + 2u];
																				let v6563 = v6562.x + v6019;
																				let v6564 = pool_[v6563 * 4u];
																				let v6565 = pool_[v6563 * 4u + 1u];
																				let v6566 = pool_[v6563 * 4u + 2u];
																				let v6567 = pool_[v6563 * 4u + 4u];
																				let v6568 = pool_[v6563 * 4u + 5u];
																				let v6569 = pool_[v6563 * 4u + 6u];
																				let v6570 = pool_[v6563 * 4u + 8u];
																				let v6571 = pool_[v6563 * 4u + 9u];
																				let v6572 = pool_[v6563 * 4u + 10u];
																				v6553 = (v6536 - (v5078 * bitcast<f32>(v6564)));
																				v6554 = (v6538 - (v5078 * bitcast<f32>(v6565)));
																				v6555 = (v6540 - (v5078 * bitcast<f32>(v6566)));
																				v6556 = (v6542 - (v5078 * bitcast<f32>(v6567)));
																				v6557 = (v6544 - (v5078 * bitcast<f32>(v6568)));
																				v6558 = (v6546 - (v5078 * bitcast<f32>(v6569)));
																				v6559 = (v6548 - (v5078 * bitcast<f32>(v6570)));
																				v6560 = (v6550 - (v5078 * bitcast<f32>(v6571)));
																				v6561 = (v6552 - (v5078 * bitcast<f32>(v6572)));
																			}
																			let v6573 = (v3506 - v6533);
																			let v6574 = (v3505 - v6532);
																			let v6575 = (v3504 - v6531);
																			let v6576 = ((((v5042 * v6553) + (v5045 * v6554)) + (v5049 * v6555)) - v6575);
																			let v6577 = ((((v5043 * v6553) + (v5047 * v6554)) + (v5050 * v6555)) - v6574);
																			let v6578 = ((((v5044 * v6553) + (v5048 * v6554)) + (v5052 * v6555)) - v6573);
																			let v6579 = ((((v5042 * v6556) + (v5045 * v6557)) + (v5049 * v6558)) - v6575);
																			let v6580 = ((((v5043 * v6556) + (v5047 * v6557)) + (v5050 * v6558)) - v6574);
																			let v6581 = ((((v5044 * v6556) + (v5048 * v6557)) + (v5052 * v6558)) - v6573);
																			let v6582 = ((((v5042 * v6559) + (v5045 * v6560)) + (v5049 * v6561)) - v6575);
																			let v6583 = ((((v5043 * v6559) + (v5047 * v6560)) + (v5050 * v6561)) - v6574);
																			let v6584 = ((((v5044 * v6559) + (v5048 * v6560)) + (v5052 * v6561)) - v6573);
																			let v6585 = (v5578 * 0.01f);
																			var v6586 = v6578;
																			var v6587 = v6577;
																			var v6588 = v6576;
																			if (i32(v6021) <= i32(4294967295u)) {
																				let v6589 = (v6579 - v6576);
																				let v6590 = (v6580 - v6577);
																				let v6591 = (v6581 - v6578);
																				let v6592 = inverseSqrt((((v6591 * v6591) + ((v6589 * v6589) + (v6590 * v6590))) + 1e-30f));
																				let v6593 = (v6589 * v6592);
																				let v6594 = (v6590 * v6592);
																				let v6595 = (v6591 * v6592);
																				v6586 = ((v6576 * v6594) - (v6577 * v6593));
																				v6587 = ((v6578 * v6593) - (v6576 * v6595));
																				v6588 = ((v6577 * v6595) - (v6578 * v6594));
																			}
																			var v6596 = 0u;
																			if ((v6021 & 1073741824u) != 0u) {
																				v6596 = u32((sqrt(((v6586 * v6586) + ((v6587 * v6587) + (v6588 * v6588)))) < v6585));
																			}
																			var v6597 = v6581;
																			var v6598 = v6580;
																			var v6599 = v6579;
																			if (i32(v6022) <= i32(4294967295u)) {
																				let v6600 = (v6582 - v6579);
																				let v6601 = (v6583 - v6580);
																				let v6602 = (v6584 - v6581);
																				let v6603 = inverseSqrt((((v6602 * v6602) + ((v6600 * v6600) + (v6601 * v6601))) + 1e-30f));
																				let v6604 = (v6600 * v6603);
																				let v6605 = (v6601 * v6603);
																				let v6606 = (v6602 * v6603);
																				v6597 = ((v6579 * v6605) - (v6580 * v6604));
																				v6598 = ((v6581 * v6604) - (v6579 * v6606));
																				v6599 = ((v6580 * v6606) - (v6581 * v6605));
																			}
																			var v6607 = v6596;
																			if ((v6022 & 1073741824u) != 0u) {
																				v6607 = (v6596 | u32((sqrt(((v6597 * v6597) + ((v6598 * v6598) + (v6599 * v6599)))) < v6585)));
																			}
																			var v6608 = v6584;
																			var v6609 = v6583;
																			var v6610 = v6582;
																			if (i32(v6023) <= i32(4294967295u)) {
																				let v6611 = (v6576 - v6582);
																				let v6612 = (v6577 - v6583);
																				let v6613 = (v6578 - v6584);
																				let v6614 = inverseSqrt((((v6613 * v6613) + ((v6611 * v6611) + (v6612 * v6612))) + 1e-30f));
																				let v6615 = (v6611 * v6614);
																				let v6616 = (v6612 * v6614);
																				let v6617 = (v6613 * v6614);
																				v6608 = ((v6582 * v6616) - (v6583 * v6615));
																				v6609 = ((v6584 * v6615) - (v6582 * v6617));
																				v6610 = ((v6583 * v6617) - (v6584 * v6616));
																			}
																			var v6618 = v6607;
																			if ((v6023 & 1073741824u) != 0u) {
																				v6618 = (v6607 | u32((sqrt(((v6608 * v6608) + ((v6609 * v6609) + (v6610 * v6610)))) < v6585)));
																			}
																			var v6619 = v5582;
																			var v6620 = v5581;
																			var v6621 = v5580;
																			var v6622 = v5578;
																			if (v6618 != 0u) {
																				let v6623 = (v6579 - v6576);
																				let v6624 = (v6580 - v6577);
																				let v6625 = (v6581 - v6578);
																				let v6626 = (v6582 - v6576);
																				let v6627 = (v6583 - v6577);
																				let v6628 = (v6584 - v6578);
																				let v6629 = ((v6624 * v6628) - (v6625 * v6627));
																				let v6630 = ((v6625 * v6626) - (v6623 * v6628));
																				let v6631 = ((v6623 * v6627) - (v6624 * v6626));
																				let v6632 = inverseSqrt((((v6631 * v6631) + ((v6629 * v6629) + (v6630 * v6630))) + 1e-30f));
																				let v6633 = (v6629 * v6632);
																				let v6634 = (v6630 * v6632);
																				let v6635 = (v6631 * v6632);
																				let v6636 = ((v6533 * v6635) + ((v6531 * v6633) + (v6532 * v6634)));
																				let v6637 = (v6531 - (v6633 * v6636));
																				let v6638 = (v6532 - (v6634 * v6636));
																				let v6639 = (v6533 - (v6635 * v6636));
																				let v6640 = (v6531 + (v6637 * 2f));
																				let v6641 = (v6532 + (v6638 * 2f));
																				let v6642 = (v6533 + (v6639 * 2f));
																				let v6643 = (v6531 + (v6637 * 8f));
																				let v6644 = (v6532 + (v6638 * 8f));
																				let v6645 = (v6533 + (v6639 * 8f));
																				let v6646 = inverseSqrt((((v6645 * v6645) + ((v6643 * v6643) + (v6644 * v6644))) + 1e-30f));
																				v6619 = (v6646 * v6645);
																				v6620 = (v6646 * v6644);
																				v6621 = (v6646 * v6643);
																				v6622 = sqrt(((v6642 * v6642) + ((v6640 * v6640) + (v6641 * v6641))));
																			}
																			v6517 = v6619;
																			v6518 = v6620;
																			v6519 = v6621;
																			v6520 = v6622;
																			v6521 = v6536;
																			v6522 = v6538;
																			v6523 = v6540;
																			v6524 = v6542;
																			v6525 = v6544;
																			v6526 = v6546;
																			v6527 = v6548;
																			v6528 = v6550;
																			v6529 = v6552;
																			v6530 = false;
																		}
																		var v6647 = v6529;
																		var v6648 = v6528;
																		var v6649 = v6527;
																		var v6650 = v6526;
																		var v6651 = v6525;
																		var v6652 = v6524;
																		var v6653 = v6523;
																		var v6654 = v6522;
																		var v6655 = v6521;
																		var v6656 = v6520;
																		var v6657 = v6519;
																		var v6658 = v6518;
																		var v6659 = v6517;
																		if v6530 {
																			let v6660 = v6516.z + v6019;
																			let v6661 = pool_[v6660 * 4u];
																			let v6662 = pool_[v6660 * 4u + 1u];
																			let v6663 = pool_[v6660 * 4u + 2u];
																			let v6664 = pool_[v6660 * 4u + 4u];
																			let v6665 = pool_[v6660 * 4u + 5u];
																			let v6666 = pool_[v6660 * 4u + 6u];
																			let v6667 = pool_[v6660 * 4u + 8u];
																			let v6668 = pool_[v6660 * 4u + 9u];
																			let v6669 = pool_[v6660 * 4u + 10u];
																			v6647 = bitcast<f32>(v6669);
																			v6648 = bitcast<f32>(v6668);
																			v6649 = bitcast<f32>(v6667);
																			v6650 = bitcast<f32>(v6666);
																			v6651 = bitcast<f32>(v6665);
																			v6652 = bitcast<f32>(v6664);
																			v6653 = bitcast<f32>(v6663);
																			v6654 = bitcast<f32>(v6662);
																			v6655 = bitcast<f32>(v6661);
																			v6656 = v5578;
																			v6657 = v5580;
																			v6658 = v5581;
																			v6659 = v5582;
																		}
																		let v6670 = ((v6028 - v5578) + v6656);
																		var v6671 = v6655;
																		var v6672 = v6654;
																		var v6673 = v6653;
																		var v6674 = v6652;
																		var v6675 = v6651;
																		var v6676 = v6650;
																		var v6677 = v6649;
																		var v6678 = v6648;
																		var v6679 = v6647;
																		if v5116 {
																			let v6680 = colliders_[v3459 + 2u];
																			let v6681 = v6680.x + v6019;
																			let v6682 = pool_[v6681 * 4u];
																			let v6683 = pool_[v6681 * 4u + 1u];
																			let v6684 = pool_[v6681 * 4u + 2u];
																			let v6685 = pool_[v6681 * 4u + 4u];
																			let v6686 = pool_[v6681 * 4u + 5u];
																			let v6687 = pool_[v6681 * 4u + 6u];
																			let v6688 = pool_[v6681 * 4u + 8u];
																			let v6689 = pool_[v6681 * 4u + 9u];
																			let v6690 = pool_[v6681 * 4u + 10u];
																			v6671 = (v6655 - (v5078 * bitcast<f32>(v6682)));
																			v6672 = (v6654 - (v5078 * bitcast<f32>(v6683)));
																			v6673 = (v6653 - (v5078 * bitcast<f32>(v6684)));
																			v6674 = (v6652 - (v5078 * bitcast<f32>(v6685)));
																			v6675 = (v6651 - (v5078 * bitcast<f32>(v6686)));
																			v6676 = (v6650 - (v5078 * bitcast<f32>(v6687)));
																			v6677 = (v6649 - (v5078 * bitcast<f32>(v6688)));
																			v6678 = (v6648 - (v5078 * bitcast<f32>(v6689)));
																			v6679 = (v6647 - (v5078 * bitcast<f32>(v6690)));
																		}
																		let v6691 = (v6674 - v6671);
																		let v6692 = (v6675 - v6672);
																		let v6693 = (v6676 - v6673);
																		let v6694 = (v6677 - v6674);
																		let v6695 = (v6678 - v6675);
																		let v6696 = (v6679 - v6676);
																		let v6697 = (v6671 - v6677);
																		let v6698 = (v6672 - v6678);
																		let v6699 = (v6673 - v6679);
																		let v6700 = (((v5042 * v6691) + (v5045 * v6692)) + (v5049 * v6693));
																		let v6701 = (((v5043 * v6691) + (v5047 * v6692)) + (v5050 * v6693));
																		let v6702 = (((v5044 * v6691) + (v5048 * v6692)) + (v5052 * v6693));
																		let v6703 = inverseSqrt((((v6702 * v6702) + ((v6700 * v6700) + (v6701 * v6701))) + 1e-30f));
																		let v6704 = (v6703 * v6700);
																		let v6705 = (v6703 * v6701);
																		let v6706 = (v6703 * v6702);
																		var v6707 = v5580;
																		var v6708 = v5581;
																		var v6709 = v5582;
																		if (abs(((v5582 * v6706) + ((v5580 * v6704) + (v5581 * v6705)))) < 0.001f) {
																			v6707 = ((v5581 * v6706) - (v5582 * v6705));
																			v6708 = ((v5582 * v6704) - (v5580 * v6706));
																			v6709 = ((v5580 * v6705) - (v5581 * v6704));
																		}
																		let v6710 = (((v5042 * v6694) + (v5045 * v6695)) + (v5049 * v6696));
																		let v6711 = (((v5043 * v6694) + (v5047 * v6695)) + (v5050 * v6696));
																		let v6712 = (((v5044 * v6694) + (v5048 * v6695)) + (v5052 * v6696));
																		let v6713 = inverseSqrt((((v6712 * v6712) + ((v6710 * v6710) + (v6711 * v6711))) + 1e-30f));
																		let v6714 = (v6713 * v6710);
																		let v6715 = (v6713 * v6711);
																		let v6716 = (v6713 * v6712);
																		var v6717 = v6707;
																		var v6718 = v6708;
																		var v6719 = v6709;
																		if (abs(((v5582 * v6716) + ((v5580 * v6714) + (v5581 * v6715)))) < 0.001f) {
																			v6717 = ((v5581 * v6716) - (v5582 * v6715));
																			v6718 = ((v5582 * v6714) - (v5580 * v6716));
																			v6719 = ((v5580 * v6715) - (v5581 * v6714));
																		}
																		let v6720 = (((v5042 * v6697) + (v5045 * v6698)) + (v5049 * v6699));
																		let v6721 = (((v5043 * v6697) + (v5047 * v6698)) + (v5050 * v6699));
																		let v6722 = (((v5044 * v6697) + (v5048 * v6698)) + (v5052 * v6699));
																		let v6723 = inverseSqrt((((v6722 * v6722) + ((v6720 * v6720) + (v6721 * v6721))) + 1e-30f));
																		let v6724 = (v6723 * v6720);
																		let v6725 = (v6723 * v6721);
																		let v6726 = (v6723 * v6722);
																		var v6727 = v6717;
																		var v6728 = v6718;
																		var v6729 = v6719;
																		if (abs(((v5582 * v6726) + ((v5580 * v6724) + (v5581 * v6725)))) < 0.001f) {
																			v6727 = ((v5581 * v6726) - (v5582 * v6725));
																			v6728 = ((v5582 * v6724) - (v5580 * v6726));
																			v6729 = ((v5580 * v6725) - (v5581 * v6724));
																		}
																		let v6730 = inverseSqrt(max(v5578, 1e-09f));
																		let v6731 = colliders_[v3459 + 25u];
																		var v6732 = v5035;
																		var v6733 = v5036;
																		var v6734 = v5037;
																		var v6735 = v5038;
																		var v6736 = v5039;
																		var v6737 = v5040;
																		var v6738 = u32();
																		var v6739 = f32();
																		var v6740 = f32();
																		var v6741 = f32();
																		var v6742 = f32();
																		var v6743 = f32();
																		var v6744 = f32();
																		var v6745 = f32();
																		var v6746 = u32();
																		var v6747 = v6231;
																		if (!(bitcast<f32>(v6731.y) > 0f)) {
																			let v6748 = (v6729 * v6730);
																			let v6749 = (v6728 * v6730);
																			let v6750 = (v6727 * v6730);
																			let v6751 = colliders_[v3459 + 26u];
																			let v6752 = (v123 * bitcast<f32>(v6751.y));
																			let v6753 = (v123 * bitcast<f32>(v6751.z));
																			let v6754 = (v123 * bitcast<f32>(v6751.w));
																			let v6755 = select((v6754 * 1e+06f), v6754, v124);
																			let v6756 = (v6670 + (v29 * min((((((v6752 + v6753) + v6755) * 0.7853982f) / (((v6752 * v6755) + ((v6752 * v6753) + (v6753 * v6755))) + 1e-20f)) * 0.03f), 0.1f)));
																			let v6757 = colliders_[v3459 + 19u];
																			let v6758 = bitcast<f32>(v6757.z);
																			let v6759 = bitcast<f32>(v6757.w);
																			let v6760 = colliders_[v3459 + 20u];
																			let v6761 = bitcast<f32>(v6760.x);
																			let v6762 = bitcast<f32>(v6760.y);
																			let v6763 = bitcast<f32>(v6760.z);
																			let v6764 = bitcast<f32>(v6760.w);
																			let v6765 = colliders_[v3459 + 21u];
																			let v6766 = bitcast<f32>(v6765.x);
																			let v6767 = bitcast<f32>(v6765.y);
																			let v6768 = bitcast<f32>(v6765.z);
																			let v6769 = (((v6657 * v6758) + (v6658 * v6762)) + (v6659 * v6766));
																			let v6770 = (((v6657 * v6759) + (v6658 * v6763)) + (v6659 * v6767));
																			let v6771 = (((v6657 * v6761) + (v6658 * v6764)) + (v6659 * v6768));
																			let v6772 = (((v6750 * v6758) + (v6749 * v6762)) + (v6748 * v6766));
																			let v6773 = (((v6750 * v6759) + (v6749 * v6763)) + (v6748 * v6767));
																			let v6774 = (((v6750 * v6761) + (v6749 * v6764)) + (v6748 * v6768));
																			let v6775 = ((v5145 << 12u) | v3458);
																			let v6776 = (v5035 == 0u);
																			let v6777 = (!v6776);
																			var v6778 = v5040;
																			var v6779 = v5039;
																			var v6780 = v5038;
																			var v6781 = v5037;
																			var v6782 = v5036;
																			if (!select(v6776, true, v125)) {
																				let v6783 = stack[71u];
																				let v6784 = v22 + (v6783 & 4095u) * 27u;
																				let v6785 = colliders_[v6784 + 24u];
																				let v6786 = colliders_[v5004 + 24u];
																				var v6787 = v5036;
																				var v6788 = v5037;
																				var v6789 = v5038;
																				var v6790 = v5039;
																				var v6791 = v5040;
																				if (v6785.w != v6786.w) {
																					let v6792 = stack[67u];
																					let v6793 = bitcast<f32>(v6792);
																					var v6794 = u32();
																					var v6795 = f32();
																					var v6796 = f32();
																					var v6797 = f32();
																					var v6798 = f32();
																					var v6799 = true;
																					if (!(v6756 < v6793)) {
																						var v6800 = v5036;
																						var v6801 = v5037;
																						var v6802 = v5038;
																						var v6803 = v5039;
																						var v6804 = v5040;
																						if (v6756 < v5040) {
																							v6800 = v6775;
																							v6801 = v6771;
																							v6802 = v6770;
																							v6803 = v6769;
																							v6804 = v6756;
																						}
																						v6794 = v6800;
																						v6795 = v6801;
																						v6796 = v6802;
																						v6797 = v6803;
																						v6798 = v6804;
																						v6799 = false;
																					}
																					var v6805 = v6794;
																					var v6806 = v6795;
																					var v6807 = v6796;
																					var v6808 = v6797;
																					var v6809 = v6798;
																					if v6799 {
																						let v6810 = stack[64u];
																						let v6811 = stack[65u];
																						let v6812 = stack[66u];
																						v6805 = v6783;
																						v6806 = bitcast<f32>(v6812);
																						v6807 = bitcast<f32>(v6811);
																						v6808 = bitcast<f32>(v6810);
																						v6809 = v6793;
																					}
																					v6787 = v6805;
																					v6788 = v6806;
																					v6789 = v6807;
																					v6790 = v6808;
																					v6791 = v6809;
																				}
																				v6778 = v6791;
																				v6779 = v6790;
																				v6780 = v6789;
																				v6781 = v6788;
																				v6782 = v6787;
																			}
																			var v6813 = 0u;
																			var v6814 = true;
																			if v6777 {
																				let v6815 = (!((((v6772 * v6772) + (v6773 * v6773)) + (v6774 * v6774)) == 0f));
																				let v6816 = (v6769 * v6756);
																				let v6817 = (v6770 * v6756);
																				let v6818 = (v6771 * v6756);
																				var v6819 = 0u;
																				var v6820 = bool();
																				var v6821 = u32();
																				loop {
																					let v6822 = v6819;
																					let v6823 = v6822 * 2u;
																					let v6824 = stack[v6823 * 4u + 67u];
																					let v6825 = bitcast<f32>(v6824);
																					var v6826 = u32();
																					var v6827 = true;
																					var v6828 = v6822;
																					var v6829 = true;
																					if (v6825 <= v6756) {
																						let v6830 = stack[v6823 * 4u + 64u];
																						let v6831 = bitcast<f32>(v6830);
																						let v6832 = stack[v6823 * 4u + 65u];
																						let v6833 = bitcast<f32>(v6832);
																						let v6834 = stack[v6823 * 4u + 66u];
																						let v6835 = bitcast<f32>(v6834);
																						let v6836 = (((v6769 * v6831) + (v6770 * v6833)) + (v6771 * v6835));
																						let v6837 = (v6836 > 0.42f);
																						var v6838 = false;
																						var v6839 = (!v6837);
																						if v6837 {
																							v6838 = true;
																							v6839 = (!((v6756 - v6825) < (v6825 * (1f - v6836))));
																						}
																						var v6840 = true;
																						var v6841 = v6838;
																						if v6839 {
																							var v6842 = bool();
																							var v6843 = false;
																							var v6844 = true;
																							if v6815 {
																								var v6845 = bool();
																								var v6846 = false;
																								if (!(v6836 > 0.48f)) {
																									v6845 = ((v6825 - ((v6818 * v6835) + ((v6816 * v6831) + (v6817 * v6833)))) <= (abs(v6825) * 0.3f));
																									v6846 = true;
																								}
																								v6842 = v6845;
																								v6843 = v6846;
																								v6844 = false;
																							}
																							var v6847 = v6842;
																							var v6848 = v6843;
																							if v6844 {
																								v6847 = (v6836 > 0.95f);
																								v6848 = true;
																							}
																							var v6849 = v6844;
																							var v6850 = false;
																							if v6848 {
																								v6849 = false;
																								v6850 = (!v6847);
																							}
																							v6840 = v6849;
																							v6841 = v6850;
																						}
																						var v6851 = u32();
																						var v6852 = v6840;
																						var v6853 = true;
																						if v6841 {
																							let v6854 = (v6822 + 1u);
																							v6851 = v6854;
																							v6852 = true;
																							v6853 = (v6854 == v5035);
																						}
																						v6826 = v6851;
																						v6827 = v6852;
																						v6828 = v5035;
																						v6829 = v6853;
																					}
																					if v6829 {
																						v6820 = v6827;
																						v6821 = v6828;
																						break;
																					}
																					else {
																						v6819 = v6826;
																						continue;
																					}
																				}
																				v6813 = v6821;
																				v6814 = v6820;
																			}
																			var v6855 = v5035;
																			var v6856 = u32();
																			var v6857 = f32();
																			var v6858 = f32();
																			var v6859 = f32();
																			var v6860 = f32();
																			var v6861 = f32();
																			var v6862 = f32();
																			var v6863 = f32();
																			var v6864 = u32();
																			var v6865 = v6231;
																			if v6814 {
																				var v6866 = v6813;
																				var v6867 = v6775;
																				var v6868 = v6774;
																				var v6869 = v6773;
																				var v6870 = v6772;
																				var v6871 = v6756;
																				var v6872 = v6771;
																				var v6873 = v6770;
																				var v6874 = v6769;
																				if (v6813 < v5035) {
																					let v6875 = (abs(v6756) * 0.3f);
																					var v6876 = v6813;
																					var v6877 = v6813;
																					var v6878 = v6775;
																					var v6879 = v6774;
																					var v6880 = v6773;
																					var v6881 = v6772;
																					var v6882 = v6756;
																					var v6883 = v6771;
																					var v6884 = v6770;
																					var v6885 = v6769;
																					var v6886 = f32();
																					var v6887 = f32();
																					var v6888 = f32();
																					var v6889 = f32();
																					var v6890 = f32();
																					var v6891 = f32();
																					var v6892 = f32();
																					var v6893 = u32();
																					var v6894 = u32();
																					loop {
																						let v6895 = v6876;
																						let v6896 = v6877;
																						let v6897 = v6878;
																						let v6898 = v6879;
																						let v6899 = v6880;
																						let v6900 = v6881;
																						let v6901 = v6882;
																						let v6902 = v6883;
																						let v6903 = v6884;
																						let v6904 = v6885;
																						let v6905 = v6895 * 2u;
																						let v6906 = stack[v6905 * 4u + 64u];
																						let v6907 = bitcast<f32>(v6906);
																						let v6908 = stack[v6905 * 4u + 65u];
																						let v6909 = bitcast<f32>(v6908);
																						let v6910 = stack[v6905 * 4u + 66u];
																						let v6911 = bitcast<f32>(v6910);
																						let v6912 = stack[v6905 * 4u + 67u];
																						let v6913 = bitcast<f32>(v6912);
																						let v6914 = stack[v6905 * 4u + 68u];
																						let v6915 = bitcast<f32>(v6914);
																						let v6916 = stack[v6905 * 4u + 69u];
																						let v6917 = bitcast<f32>(v6916);
																						let v6918 = stack[v6905 * 4u + 70u];
																						let v6919 = bitcast<f32>(v6918);
																						let v6920 = stack[v6905 * 4u + 71u];
																						let v6921 = (((v6769 * v6907) + (v6770 * v6909)) + (v6771 * v6911));
																						let v6922 = (v6921 > 0.42f);
																						var v6923 = false;
																						var v6924 = (!v6922);
																						if v6922 {
																							v6923 = true;
																							v6924 = (!((v6913 - v6756) < (v6756 * (1f - v6921))));
																						}
																						var v6925 = v6923;
																						if v6924 {
																							var v6926 = bool();
																							var v6927 = false;
																							var v6928 = true;
																							if (!((((v6915 * v6915) + (v6917 * v6917)) + (v6919 * v6919)) == 0f)) {
																								var v6929 = bool();
																								var v6930 = false;
																								if (!(v6921 > 0.48f)) {
																									v6929 = ((v6756 - ((v6771 * (v6911 * v6913)) + ((v6769 * (v6907 * v6913)) + (v6770 * (v6909 * v6913))))) <= v6875);
																									v6930 = true;
																								}
																								v6926 = v6929;
																								v6927 = v6930;
																								v6928 = false;
																							}
																							var v6931 = v6926;
																							var v6932 = v6927;
																							if v6928 {
																								v6931 = (v6921 > 0.95f);
																								v6932 = true;
																							}
																							var v6933 = false;
																							if v6932 {
																								v6933 = (!v6931);
																							}
																							v6925 = v6933;
																						}
																						var v6934 = v6904;
																						var v6935 = v6903;
																						var v6936 = v6902;
																						var v6937 = v6901;
																						var v6938 = v6900;
																						var v6939 = v6899;
																						var v6940 = v6898;
																						var v6941 = v6897;
																						var v6942 = v6896;
																						if v6925 {
																							let v6943 = v6896 * 2u;
																							stack[v6943 * 4u + 64u] = bitcast<u32>(v6904);
																							stack[v6943 * 4u + 65u] = bitcast<u32>(v6903);
																							stack[v6943 * 4u + 66u] = bitcast<u32>(v6902);
																							stack[v6943 * 4u + 67u] = bitcast<u32>(v6901);
																							stack[v6943 * 4u + 68u] = bitcast<u32>(v6900);
																							stack[v6943 * 4u + 69u] = bitcast<u32>(v6899);
																							stack[v6943 * 4u + 70u] = bitcast<u32>(v6898);
																							stack[v6943 * 4u + 71u] = v6897;
																							v6934 = v6907;
																							v6935 = v6909;
																							v6936 = v6911;
																							v6937 = v6913;
																							v6938 = v6915;
																							v6939 = v6917;
																							v6940 = v6919;
																							v6941 = v6920;
																							v6942 = (v6896 + 1u);
																						}
																						let v6944 = (v6895 + 1u);
																						if (v6944 == v5035) {
																							v6886 = v6934;
																							v6887 = v6935;
																							v6888 = v6936;
																							v6889 = v6937;
																							v6890 = v6938;
																							v6891 = v6939;
																							v6892 = v6940;
																							v6893 = v6941;
																							v6894 = v6942;
																							break;
																						}
																						else {
																							v6876 = v6944;
																							v6877 = v6942;
																							v6878 = v6941;
																							v6879 = v6940;
																							v6880 = v6939;
																							v6881 = v6938;
																							v6882 = v6937;
																							v6883 = v6936;
																							v6884 = v6935;
																							v6885 = v6934;
																							continue;
																						}
																					}
																					v6866 = v6894;
																					v6867 = v6893;
																					v6868 = v6892;
																					v6869 = v6891;
																					v6870 = v6890;
																					v6871 = v6889;
																					v6872 = v6888;
																					v6873 = v6887;
																					v6874 = v6886;
																				}
																				v6855 = v6866;
																				v6856 = v6867;
																				v6857 = v6868;
																				v6858 = v6869;
																				v6859 = v6870;
																				v6860 = v6871;
																				v6861 = v6872;
																				v6862 = v6873;
																				v6863 = v6874;
																				v6864 = v6866;
																				v6865 = (v6866 < 4u);
																			}
																			v6732 = v6855;
																			v6733 = v6782;
																			v6734 = v6781;
																			v6735 = v6780;
																			v6736 = v6779;
																			v6737 = v6778;
																			v6738 = v6856;
																			v6739 = v6857;
																			v6740 = v6858;
																			v6741 = v6859;
																			v6742 = v6860;
																			v6743 = v6861;
																			v6744 = v6862;
																			v6745 = v6863;
																			v6746 = v6864;
																			v6747 = v6865;
																		}
																		v6500 = v6732;
																		v6501 = v6733;
																		v6502 = v6734;
																		v6503 = v6735;
																		v6504 = v6736;
																		v6505 = v6737;
																		v6506 = v6738;
																		v6507 = v6739;
																		v6508 = v6740;
																		v6509 = v6741;
																		v6510 = v6742;
																		v6511 = v6743;
																		v6512 = v6744;
																		v6513 = v6745;
																		v6514 = v6746;
																		v6515 = v6747;
																	}
																	v6002 = v6500;
																	v6003 = v6501;
																	v6004 = v6502;
																	v6005 = v6503;
																	v6006 = v6504;
																	v6007 = v6505;
																	v6008 = v6506;
																	v6009 = v6507;
																	v6010 = v6508;
																	v6011 = v6509;
																	v6012 = v6510;
																	v6013 = v6511;
																	v6014 = v6512;
																	v6015 = v6513;
																	v6016 = v6514;
																	v6017 = v6515;
																}
																var v6945 = v6002;
																if v6017 {
																	let v6946 = v6016 * 2u;
																	stack[v6946 * 4u + 64u] = bitcast<u32>(v6015);
																	stack[v6946 * 4u + 65u] = bitcast<u32>(v6014);
																	stack[v6946 * 4u + 66u] = bitcast<u32>(v6013);
																	stack[v6946 * 4u + 67u] = bitcast<u32>(v6012);
																	stack[v6946 * 4u + 68u] = bitcast<u32>(v6011);
																	stack[v6946 * 4u + 69u] = bitcast<u32>(v6010);
																	stack[v6946 * 4u + 70u] = bitcast<u32>(v6009);
																	stack[v6946 * 4u + 71u] = v6008;
																	v6945 = (v6016 + 1u);
																}
																v5826 = v6007;
																v5827 = v6006;
																v5828 = v6005;
																v5829 = v6004;
																v5830 = v6003;
																v5831 = v6945;
															}
															var v6947 = v5030;
															var v6948 = v5031;
															var v6949 = v5032;
															var v6950 = v5033;
															if (v5034 == 1u) {
																v6947 = v5582;
																v6948 = v5581;
																v6949 = v5580;
																v6950 = v5578;
															}
															let v6951 = (v5034 + 1u);
															v5583 = v5826;
															v5584 = v5827;
															v5585 = v5828;
															v5586 = v5829;
															v5587 = v5830;
															v5588 = v5831;
															v5589 = v6951;
															v5590 = v6950;
															v5591 = v6949;
															v5592 = v6948;
															v5593 = v6947;
															v5594 = (v6951 == 4u);
														}
														if v5594 {
															v5020 = v5583;
															v5021 = v5584;
															v5022 = v5585;
															v5023 = v5586;
															v5024 = v5587;
															v5025 = v5588;
															break;
														}
														else {
															v5005 = v5582;
															v5006 = v5581;
															v5007 = v5580;
															v5008 = v5578;
															v5009 = v5593;
															v5010 = v5592;
															v5011 = v5591;
															v5012 = v5590;
															v5013 = v5589;
															v5014 = v5588;
															v5015 = v5587;
															v5016 = v5586;
															v5017 = v5585;
															v5018 = v5584;
															v5019 = v5583;
															continue;
														}
													}
													v4925 = v5025;
													v4926 = v5024;
													v4927 = v5023;
													v4928 = v5022;
													v4929 = v5021;
													v4930 = v5020;
												}
												v3834 = v4925;
												v3835 = v4926;
												v3836 = v4927;
												v3837 = v4928;
												v3838 = v4929;
												v3839 = v4930;
											}
											let v6952 = colliders_[v3459 + 22u];
											let v6953 = colliders_[v3459 + 23u];
											let v6954 = bitcast<f32>(v6953.y);
											let v6955 = bitcast<f32>(v6953.z);
											let v6956 = bitcast<f32>(v6953.w);
											let v6957 = colliders_[v3459 + 21u];
											let v6958 = (v2807 - bitcast<f32>(v6957.w));
											let v6959 = (v2808 - bitcast<f32>(v6952.x));
											let v6960 = (v2809 - bitcast<f32>(v6952.y));
											let v6961 = (bitcast<f32>(v6952.z) + ((v6955 * v6960) - (v6956 * v6959)));
											let v6962 = (bitcast<f32>(v6952.w) + ((v6956 * v6958) - (v6954 * v6960)));
											let v6963 = (bitcast<f32>(v6953.x) + ((v6954 * v6959) - (v6955 * v6958)));
											let v6964 = colliders_[v3459 + 2u];
											let v6965 = (bitcast<f32>(v6964.z) + (sqrt(((v6963 * v6963) + ((v6961 * v6961) + (v6962 * v6962)))) * 2f));
											let v6966 = colliders_[v3459 + 24u];
											let v6967 = (v3825 - (v28 * v6965));
											let v6968 = min(v3450, v6967);
											let v6969 = min(v3457, (v6967 - select(3e+38f, (v126 * v6965), (v6966.w == 4294967295u))));
											let v6970 = (v3449 + 1u);
											if (v6970 == v3431) {
												v3441 = v6968;
												v3442 = v6969;
												v3443 = v3834;
												v3444 = v3835;
												v3445 = v3836;
												v3446 = v3837;
												v3447 = v3838;
												v3448 = v3839;
												break;
											}
											else {
												v3432 = v6970;
												v3433 = v6968;
												v3434 = v3834;
												v3435 = v3835;
												v3436 = v3836;
												v3437 = v3837;
												v3438 = v3838;
												v3439 = v3839;
												v3440 = v6969;
												continue;
											}
										}
										v3423 = v3441;
										v3424 = v3443;
										v3425 = v3444;
										v3426 = v3445;
										v3427 = v3446;
										v3428 = v3447;
										v3429 = v3448;
										v3430 = v3442;
									}
									let v6971 = (v2846 + 8u);
									if (v2855 <= v6971) {
										v2828 = v3423;
										v2829 = v3424;
										v2830 = v3425;
										v2831 = v3426;
										v2832 = v3427;
										v2833 = v3428;
										v2834 = v3429;
										v2835 = v3430;
										v2836 = v2856;
										break;
									}
									else {
										v2818 = (v2837 + 4294967288u);
										v2819 = v3430;
										v2820 = v3429;
										v2821 = v3428;
										v2822 = v3427;
										v2823 = v3426;
										v2824 = v3425;
										v2825 = v3424;
										v2826 = v3423;
										v2827 = v6971;
										continue;
									}
								}
								let v6972 = select(v2828, min(v2835, v2836), (v2835 > v2810));
								var v6973 = v2829;
								if (v2834 < 3e+38f) {
									let v6974 = stack[67u];
									let v6975 = (v2834 - bitcast<f32>(v6974));
									let v6976 = stack[64u];
									let v6977 = bitcast<f32>(v6976);
									let v6978 = stack[65u];
									let v6979 = bitcast<f32>(v6978);
									let v6980 = stack[66u];
									let v6981 = bitcast<f32>(v6980);
									let v6982 = min(max((((((v2833 * v6977) + (v2832 * v6979)) + (v2831 * v6981)) + (-0.7f)) * 5.0000005f), 0f), 1f);
									let v6983 = (v131 + v2834);
									let v6984 = (v2807 - (v6983 * v6977));
									let v6985 = (v2808 - (v6983 * v6979));
									let v6986 = (v2809 - (v6983 * v6981));
									var v6987 = v2829;
									if (!((v6975 >= v130) | (v6982 == 0f))) {
										let v6988 = stack[71u];
										let v6989 = (v6988 & 4095u);
										let v6990 = v22 + v6989 * 27u;
										let v6991 = colliders_[v6990 + 4u];
										var v6992 = bool();
										var v6993 = false;
										var v6994 = true;
										if (v6991.x != 5u) {
											let v6995 = colliders_[v6990 + 21u];
											let v6996 = colliders_[v6990 + 22u];
											let v6997 = (v6984 - bitcast<f32>(v6995.w));
											let v6998 = (v6985 - bitcast<f32>(v6996.x));
											let v6999 = (v6986 - bitcast<f32>(v6996.y));
											let v7000 = colliders_[v6990 + 19u];
											let v7001 = colliders_[v6990 + 20u];
											let v7002 = (((v6997 * bitcast<f32>(v7000.z)) + (v6998 * bitcast<f32>(v7000.w))) + (v6999 * bitcast<f32>(v7001.x)));
											let v7003 = (((v6997 * bitcast<f32>(v7001.y)) + (v6998 * bitcast<f32>(v7001.z))) + (v6999 * bitcast<f32>(v7001.w)));
											let v7004 = (((v6997 * bitcast<f32>(v6995.x)) + (v6998 * bitcast<f32>(v6995.y))) + (v6999 * bitcast<f32>(v6995.z)));
											let v7005 = colliders_[v6990 + 4u];
											let v7006 = bitcast<f32>(v7005.y);
											let v7007 = bitcast<f32>(v7005.z);
											let v7008 = bitcast<f32>(v7005.w);
											var v7009 = f32();
											var v7010 = false;
											var v7011 = true;
											if (i32(v6991.x) >= i32(2u)) {
												var v7012 = f32();
												var v7013 = false;
												var v7014 = true;
												if (i32(v6991.x) >= i32(3u)) {
													var v7015 = f32();
													var v7016 = true;
													if (v6991.x == 3u) {
														let v7017 = (v7003 - min(max(v7003, (v7006 - v7007)), (v7007 - v7006)));
														v7015 = (sqrt(((v7004 * v7004) + ((v7002 * v7002) + (v7017 * v7017)))) - v7006);
														v7016 = false;
													}
													v7012 = v7015;
													v7013 = v7016;
													v7014 = false;
												}
												var v7018 = v7012;
												if v7014 {
													let v7019 = (abs(sqrt(((v7002 * v7002) + (v7004 * v7004)))) - v7006);
													let v7020 = (abs(v7003) - v7007);
													let v7021 = max(v7019, 0f);
													let v7022 = max(v7020, 0f);
													let v7023 = sqrt(((v7022 * v7022) + (v7021 * v7021)));
													var v7024 = v7023;
													if (!(v7023 > 1e-12f)) {
														v7024 = select(v7020, select((-1e+30f), v7019, (v7019 >= (-1e+30f))), ((!(v7020 >= (-1e+30f))) | (!(v7020 >= v7019))));
													}
													v7018 = v7024;
												}
												v7009 = v7018;
												v7010 = v7013;
												v7011 = false;
											}
											var v7025 = v7009;
											var v7026 = false;
											var v7027 = v7010;
											if v7011 {
												var v7028 = f32();
												var v7029 = true;
												if (i32(v6991.x) >= i32(1u)) {
													let v7030 = (abs(v7002) - v7006);
													let v7031 = (abs(v7003) - v7007);
													let v7032 = (abs(v7004) - v7008);
													let v7033 = max(v7030, 0f);
													let v7034 = max(v7031, 0f);
													let v7035 = max(v7032, 0f);
													let v7036 = sqrt((((v7033 * v7033) + (v7034 * v7034)) + (v7035 * v7035)));
													var v7037 = v7036;
													if (!(v7036 > 1e-12f)) {
														v7037 = select(v7031, select(v7032, v7030, (v7030 >= v7032)), select((!(v7031 >= v7032)), true, (!(v7031 >= v7030))));
													}
													v7028 = v7037;
													v7029 = false;
												}
												var v7038 = false;
												var v7039 = v7010;
												if v7029 {
													v7038 = true;
													v7039 = (v6991.x != 0u);
												}
												v7025 = v7028;
												v7026 = v7038;
												v7027 = v7039;
											}
											var v7040 = v7025;
											var v7041 = v7026;
											if v7027 {
												v7040 = (((v7002 * v7006) + (v7003 * v7007)) + (v7004 * v7008));
												v7041 = false;
											}
											var v7042 = v7040;
											if v7041 {
												v7042 = (sqrt((((v7002 * v7002) + (v7003 * v7003)) + (v7004 * v7004))) - v7006);
											}
											v6992 = (v7042 <= 0f);
											v6993 = true;
											v6994 = false;
										}
										var v7043 = v6992;
										var v7044 = v6993;
										if v6994 {
											let v7045 = colliders_[v6990 + 10u];
											let v7046 = (v7045.y == 0u);
											var v7047 = (!v7046);
											if v7046 {
												let v7048 = colliders_[v6990 + 15u];
												v7047 = (v7048.w == 1u);
											}
											var v7049 = bool();
											var v7050 = v6993;
											if v7047 {
												var v7051 = v6989;
												var v7052 = 0f;
												var v7053 = f32();
												loop {
													let v7054 = v7051;
													let v7055 = v7052;
													let v7056 = v22 + v7054 * 27u;
													let v7057 = colliders_[v7056 + 21u];
													let v7058 = colliders_[v7056 + 22u];
													let v7059 = (v6984 - bitcast<f32>(v7057.w));
													let v7060 = (v6985 - bitcast<f32>(v7058.x));
													let v7061 = (v6986 - bitcast<f32>(v7058.y));
													let v7062 = colliders_[v7056 + 19u];
													let v7063 = bitcast<f32>(v7062.z);
													let v7064 = bitcast<f32>(v7062.w);
													let v7065 = colliders_[v7056 + 20u];
													let v7066 = bitcast<f32>(v7065.x);
													let v7067 = (((v7059 * v7063) + (v7060 * v7064)) + (v7061 * v7066));
													let v7068 = bitcast<f32>(v7065.y);
													let v7069 = bitcast<f32>(v7065.z);
													let v7070 = bitcast<f32>(v7065.w);
													let v7071 = (((v7059 * v7068) + (v7060 * v7069)) + (v7061 * v7070));
													let v7072 = bitcast<f32>(v7057.x);
													let v7073 = bitcast<f32>(v7057.y);
													let v7074 = bitcast<f32>(v7057.z);
													let v7075 = (((v7059 * v7072) + (v7060 * v7073)) + (v7061 * v7074));
													let v7076 = colliders_[v7056 + 7u];
													let v7077 = bitcast<f32>(v7076.y);
													let v7078 = bitcast<f32>(v7076.z);
													let v7079 = bitcast<f32>(v7076.w);
													let v7080 = colliders_[v7056 + 8u];
													let v7081 = bitcast<f32>(v7080.x);
													let v7082 = bitcast<f32>(v7080.y);
													let v7083 = bitcast<f32>(v7080.z);
													let v7084 = bitcast<f32>(v7080.w);
													let v7085 = colliders_[v7056 + 9u];
													let v7086 = bitcast<f32>(v7085.x);
													let v7087 = bitcast<f32>(v7085.y);
													let v7088 = (((v7067 * v7077) + (v7071 * v7081)) + (v7075 * v7084));
													let v7089 = (((v7067 * v7078) + (v7071 * v7082)) + (v7075 * v7086));
													let v7090 = (((v7067 * v7079) + (v7071 * v7083)) + (v7075 * v7087));
													let v7091 = (((v7063 * 0.1373f) + v7064) + (v7066 * 0.2718f));
													let v7092 = (((v7068 * 0.1373f) + v7069) + (v7070 * 0.2718f));
													let v7093 = (((v7072 * 0.1373f) + v7073) + (v7074 * 0.2718f));
													let v7094 = (((v7091 * v7077) + (v7092 * v7081)) + (v7093 * v7084));
													let v7095 = (((v7091 * v7078) + (v7092 * v7082)) + (v7093 * v7086));
													let v7096 = (((v7091 * v7079) + (v7092 * v7083)) + (v7093 * v7087));
													let v7097 = colliders_[v7056 + 2u];
													let v7098 = select(0f, (bitcast<f32>(v7097.w) + 0f), (bitcast<f32>(v7097.z) > 0f));
													let v7099 = (select(1f, (-1f), (v7094 < 0f)) / max(abs(v7094), 1e-12f));
													let v7100 = (select(1f, (-1f), (v7095 < 0f)) / max(abs(v7095), 1e-12f));
													let v7101 = (select(1f, (-1f), (v7096 < 0f)) / max(abs(v7096), 1e-12f));
													let v7102 = inverseSqrt(((((v7094 * v7094) + (v7095 * v7095)) + (v7096 * v7096)) + 1e-30f));
													let v7103 = (v7094 * v7102);
													let v7104 = (v7095 * v7102);
													let v7105 = (v7096 * v7102);
													let v7106 = (abs(v7105) < 0.7f);
													let v7107 = select(1f, 0f, v7106);
													let v7108 = select(0f, 1f, v7106);
													let v7109 = ((v7104 * v7108) - (v7105 * 0f));
													let v7110 = ((v7105 * v7107) - (v7103 * v7108));
													let v7111 = ((v7103 * 0f) - (v7104 * v7107));
													let v7112 = inverseSqrt((((v7111 * v7111) + ((v7109 * v7109) + (v7110 * v7110))) + 1e-30f));
													let v7113 = (v7112 * v7109);
													let v7114 = (v7112 * v7110);
													let v7115 = (v7112 * v7111);
													let v7116 = ((v7105 * v7114) - (v7104 * v7115));
													let v7117 = ((v7103 * v7115) - (v7105 * v7113));
													let v7118 = ((v7104 * v7113) - (v7103 * v7114));
													let v7119 = colliders_[v7056 + 3u];
													let v7120 = colliders_[v7056];
													let v7121 = v7120.x + (v7119.x * u32(min(max((v7098 * bitcast<f32>(v7119.y)), 0f), 7f))) * 2u;
													let v7122 = pool_[v7121 * 4u];
													let v7123 = pool_[v7121 * 4u + 1u];
													let v7124 = pool_[v7121 * 4u + 2u];
													let v7125 = pool_[v7121 * 4u + 3u];
													let v7126 = pool_[v7121 * 4u + 4u];
													let v7127 = pool_[v7121 * 4u + 5u];
													let v7128 = pool_[v7121 * 4u + 6u];
													let v7129 = pool_[v7121 * 4u + 7u];
													let v7130 = (v7099 * (bitcast<f32>(v7122) - v7088));
													let v7131 = (v7100 * (bitcast<f32>(v7123) - v7089));
													let v7132 = (v7101 * (bitcast<f32>(v7124) - v7090));
													let v7133 = (v7099 * (bitcast<f32>(v7126) - v7088));
													let v7134 = (v7100 * (bitcast<f32>(v7127) - v7089));
													let v7135 = (v7101 * (bitcast<f32>(v7128) - v7090));
													let v7136 = max(max(min(v7130, v7133), min(v7131, v7134)), max(min(v7132, v7135), 0f));
													let v7137 = (!(v7098 == 0f));
													var v7138 = 0u;
													var v7139 = select(3e+38f, v7136, (v7136 <= (min(min(max(v7130, v7133), max(v7131, v7134)), max(v7132, v7135)) * 1.0001f)));
													var v7140 = (v7129 | (v7125 << 3u));
													var v7141 = 0u;
													var v7142 = u32();
													loop {
														let v7143 = v7138;
														let v7144 = v7139;
														let v7145 = v7140;
														let v7146 = v7141;
														let v7147 = (v7144 < 3e+38f);
														let v7148 = (v7145 & 7u);
														var v7149 = v7145;
														var v7150 = v7146;
														var v7151 = v7147;
														var v7152 = v7148;
														if (v7147 & (v7148 == 0u)) {
															var v7153 = v7146;
															var v7154 = v7145;
															var v7155 = u32();
															var v7156 = bool();
															var v7157 = u32();
															var v7158 = u32();
															loop {
																let v7159 = v7153;
																let v7160 = v7154;
																let v7161 = v7121 + (v7160 >> 3u) * 2u;
																let v7162 = pool_[v7161 * 4u];
																let v7163 = pool_[v7161 * 4u + 1u];
																let v7164 = pool_[v7161 * 4u + 2u];
																let v7165 = pool_[v7161 * 4u + 3u];
																let v7166 = pool_[v7161 * 4u + 4u];
																let v7167 = pool_[v7161 * 4u + 5u];
																let v7168 = pool_[v7161 * 4u + 6u];
																let v7169 = pool_[v7161 * 4u + 7u];
																let v7170 = (v7169 | (v7165 << 3u));
																let v7171 = (v7099 * (bitcast<f32>(v7162) - v7088));
																let v7172 = (v7100 * (bitcast<f32>(v7163) - v7089));
																let v7173 = (v7101 * (bitcast<f32>(v7164) - v7090));
																let v7174 = (v7099 * (bitcast<f32>(v7166) - v7088));
																let v7175 = (v7100 * (bitcast<f32>(v7167) - v7089));
																let v7176 = (v7101 * (bitcast<f32>(v7168) - v7090));
																let v7177 = max(max(min(v7171, v7174), min(v7172, v7175)), max(min(v7173, v7176), 0f));
																let v7178 = select(3e+38f, v7177, (v7177 <= (min(min(max(v7171, v7174), max(v7172, v7175)), max(v7173, v7176)) * 1.0001f)));
																let v7179 = pool_[v7161 * 4u + 8u];
																let v7180 = pool_[v7161 * 4u + 9u];
																let v7181 = pool_[v7161 * 4u + 10u];
																let v7182 = pool_[v7161 * 4u + 11u];
																let v7183 = pool_[v7161 * 4u + 12u];
																let v7184 = pool_[v7161 * 4u + 13u];
																let v7185 = pool_[v7161 * 4u + 14u];
																let v7186 = pool_[v7161 * 4u + 15u];
																let v7187 = (v7186 | (v7182 << 3u));
																let v7188 = (v7099 * (bitcast<f32>(v7179) - v7088));
																let v7189 = (v7100 * (bitcast<f32>(v7180) - v7089));
																let v7190 = (v7101 * (bitcast<f32>(v7181) - v7090));
																let v7191 = (v7099 * (bitcast<f32>(v7183) - v7088));
																let v7192 = (v7100 * (bitcast<f32>(v7184) - v7089));
																let v7193 = (v7101 * (bitcast<f32>(v7185) - v7090));
																let v7194 = max(max(min(v7188, v7191), min(v7189, v7192)), max(min(v7190, v7193), 0f));
																let v7195 = select(3e+38f, v7194, (v7194 <= (min(min(max(v7188, v7191), max(v7189, v7192)), max(v7190, v7193)) * 1.0001f)));
																let v7196 = (v7178 <= v7195);
																let v7197 = select(v7178, v7195, v7196);
																let v7198 = select(v7187, v7170, v7196);
																let v7199 = select(v7195, v7178, v7196);
																var v7200 = v7159;
																if (v7197 < 3e+38f) {
																	stack[v7159 * 2u] = select(v7170, v7187, v7196);
																	stack[v7159 * 2u + 1u] = bitcast<u32>(v7197);
																	v7200 = (v7159 + 1u);
																}
																let v7201 = (v7199 < 3e+38f);
																let v7202 = (v7198 & 7u);
																if (!(v7201 & (v7202 == 0u))) {
																	v7155 = v7200;
																	v7156 = v7201;
																	v7157 = v7202;
																	v7158 = v7198;
																	break;
																}
																else {
																	v7153 = v7200;
																	v7154 = v7198;
																	continue;
																}
															}
															v7149 = v7158;
															v7150 = v7155;
															v7151 = v7156;
															v7152 = v7157;
														}
														var v7203 = v7143;
														if (v7151 & (v7152 != 0u)) {
															let v7204 = (v7149 >> 3u);
															let v7205 = colliders_[v7056];
															var v7206 = 0u;
															var v7207 = v7143;
															var v7208 = u32();
															loop {
																let v7209 = v7206;
																let v7210 = v7207;
																let v7211 = ((v7209 + v7204) * 3u);
																let v7212 = v7205.z + v7211;
																let v7213 = pool_[v7212 * 4u];
																let v7214 = bitcast<f32>(v7213);
																let v7215 = pool_[v7212 * 4u + 1u];
																let v7216 = bitcast<f32>(v7215);
																let v7217 = pool_[v7212 * 4u + 2u];
																let v7218 = bitcast<f32>(v7217);
																let v7219 = pool_[v7212 * 4u + 4u];
																let v7220 = bitcast<f32>(v7219);
																let v7221 = pool_[v7212 * 4u + 5u];
																let v7222 = bitcast<f32>(v7221);
																let v7223 = pool_[v7212 * 4u + 6u];
																let v7224 = bitcast<f32>(v7223);
																let v7225 = pool_[v7212 * 4u + 8u];
																let v7226 = bitcast<f32>(v7225);
																let v7227 = pool_[v7212 * 4u + 9u];
																let v7228 = bitcast<f32>(v7227);
																let v7229 = pool_[v7212 * 4u + 10u];
																let v7230 = bitcast<f32>(v7229);
																var v7231 = v7214;
																var v7232 = v7216;
																var v7233 = v7218;
																var v7234 = v7220;
																var v7235 = v7222;
																var v7236 = v7224;
																var v7237 = v7226;
																var v7238 = v7228;
																var v7239 = v7230;
																if v7137 {
																	let v7240 = colliders_[v7056 + 2u];
																	let v7241 = v7240.x + v7211;
																	let v7242 = pool_[v7241 * 4u];
																	let v7243 = pool_[v7241 * 4u + 1u];
																	let v7244 = pool_[v7241 * 4u + 2u];
																	let v7245 = pool_[v7241 * 4u + 4u];
																	let v7246 = pool_[v7241 * 4u + 5u];
																	let v7247 = pool_[v7241 * 4u + 6u];
																	let v7248 = pool_[v7241 * 4u + 8u];
																	let v7249 = pool_[v7241 * 4u + 9u];
																	let v7250 = pool_[v7241 * 4u + 10u];
																	v7231 = (v7214 - (v7098 * bitcast<f32>(v7242)));
																	v7232 = (v7216 - (v7098 * bitcast<f32>(v7243)));
																	v7233 = (v7218 - (v7098 * bitcast<f32>(v7244)));
																	v7234 = (v7220 - (v7098 * bitcast<f32>(v7245)));
																	v7235 = (v7222 - (v7098 * bitcast<f32>(v7246)));
																	v7236 = (v7224 - (v7098 * bitcast<f32>(v7247)));
																	v7237 = (v7226 - (v7098 * bitcast<f32>(v7248)));
																	v7238 = (v7228 - (v7098 * bitcast<f32>(v7249)));
																	v7239 = (v7230 - (v7098 * bitcast<f32>(v7250)));
																}
																let v7251 = (v7231 - v7088);
																let v7252 = (v7232 - v7089);
																let v7253 = (v7233 - v7090);
																let v7254 = (((v7113 * v7251) + (v7114 * v7252)) + (v7115 * v7253));
																let v7255 = (((v7103 * v7251) + (v7104 * v7252)) + (v7105 * v7253));
																let v7256 = (((v7116 * v7251) + (v7117 * v7252)) + (v7118 * v7253));
																let v7257 = (v7234 - v7088);
																let v7258 = (v7235 - v7089);
																let v7259 = (v7236 - v7090);
																let v7260 = (((v7113 * v7257) + (v7114 * v7258)) + (v7115 * v7259));
																let v7261 = (((v7103 * v7257) + (v7104 * v7258)) + (v7105 * v7259));
																let v7262 = (((v7116 * v7257) + (v7117 * v7258)) + (v7118 * v7259));
																let v7263 = (v7237 - v7088);
																let v7264 = (v7238 - v7089);
																let v7265 = (v7239 - v7090);
																let v7266 = (((v7113 * v7263) + (v7114 * v7264)) + (v7115 * v7265));
																let v7267 = (((v7103 * v7263) + (v7104 * v7264)) + (v7105 * v7265));
																let v7268 = (((v7116 * v7263) + (v7117 * v7264)) + (v7118 * v7265));
																var v7269 = true;
																if (!(v7254 > v7260)) {
																	v7269 = ((v7254 == v7260) & (v7256 > v7262));
																}
																let v7270 = (v7269 != ((select(v7256, v7262, v7269) * select(v7260, v7254, v7269)) > (select(v7254, v7260, v7269) * select(v7262, v7256, v7269))));
																var v7271 = true;
																if (!(v7260 > v7266)) {
																	v7271 = ((v7260 == v7266) & (v7262 > v7268));
																}
																var v7272 = v7210;
																if (!(v7270 != (v7271 != ((select(v7262, v7268, v7271) * select(v7266, v7260, v7271)) > (select(v7260, v7266, v7271) * select(v7268, v7262, v7271)))))) {
																	var v7273 = true;
																	if (!(v7266 > v7254)) {
																		v7273 = ((v7266 == v7254) & (v7268 > v7256));
																	}
																	var v7274 = v7210;
																	if (!(v7270 != (v7273 != ((select(v7268, v7256, v7273) * select(v7254, v7266, v7273)) > (select(v7266, v7254, v7273) * select(v7256, v7268, v7273)))))) {
																		let v7275 = (v7260 - v7254);
																		let v7276 = (v7261 - v7255);
																		let v7277 = (v7262 - v7256);
																		let v7278 = (v7266 - v7254);
																		let v7279 = (v7267 - v7255);
																		let v7280 = (v7268 - v7256);
																		let v7281 = ((!(((v7256 * ((v7275 * v7279) - (v7276 * v7278))) + ((v7254 * ((v7276 * v7280) - (v7277 * v7279))) + (v7255 * ((v7277 * v7278) - (v7275 * v7280))))) > 0f)) != v7270);
																		v7274 = (select(0u, select(4294967295u, 1u, v7270), v7281) + v7210);
																	}
																	v7272 = v7274;
																}
																let v7282 = (v7209 + 1u);
																if (v7282 == v7152) {
																	v7208 = v7272;
																	break;
																}
																else {
																	v7206 = v7282;
																	v7207 = v7272;
																	continue;
																}
															}
															v7203 = v7208;
														}
														var v7283 = u32();
														var v7284 = u32();
														var v7285 = f32();
														var v7286 = true;
														if (v7150 != 0u) {
															let v7287 = (v7150 + 4294967295u);
															let v7288 = stack[v7287 * 2u];
															let v7289 = stack[v7287 * 2u + 1u];
															v7283 = v7287;
															v7284 = v7288;
															v7285 = bitcast<f32>(v7289);
															v7286 = false;
														}
														if v7286 {
															v7142 = v7203;
															break;
														}
														else {
															v7138 = v7203;
															v7139 = v7285;
															v7140 = v7284;
															v7141 = v7283;
															continue;
														}
													}
													let v7290 = (v7055 + f32(i32(v7142)));
													let v7291 = colliders_[v7056 + 16u];
													if (v7291.x == v6989) {
														v7053 = v7290;
														break;
													}
													else {
														v7051 = v7291.x;
														v7052 = v7290;
														continue;
													}
												}
												v7049 = (v7053 > 0.5f);
												v7050 = true;
											}
											v7043 = v7049;
											v7044 = v7050;
										}
										var v7292 = v2829;
										if v7044 {
											var v7293 = v2829;
											if v7043 {
												let v7294 = (v2830 & 4095u);
												let v7295 = v22 + v7294 * 27u;
												let v7296 = colliders_[v7295 + 22u];
												let v7297 = colliders_[v7295 + 23u];
												let v7298 = bitcast<f32>(v7297.y);
												let v7299 = bitcast<f32>(v7297.z);
												let v7300 = bitcast<f32>(v7297.w);
												let v7301 = colliders_[v7295 + 21u];
												let v7302 = (v2807 - bitcast<f32>(v7301.w));
												let v7303 = (v2808 - bitcast<f32>(v7296.x));
												let v7304 = (v2809 - bitcast<f32>(v7296.y));
												let v7305 = (bitcast<f32>(v7296.z) + ((v7299 * v7304) - (v7300 * v7303)));
												let v7306 = (bitcast<f32>(v7296.w) + ((v7300 * v7302) - (v7298 * v7304)));
												let v7307 = (bitcast<f32>(v7297.x) + ((v7298 * v7303) - (v7299 * v7302)));
												let v7308 = colliders_[v7295 + 2u];
												var v7309 = 0f;
												var v7310 = 0f;
												var v7311 = 0f;
												if (!(bitcast<f32>(v7308.z) == 0f)) {
													let v7312 = colliders_[v7295 + 19u];
													let v7313 = bitcast<f32>(v7312.z);
													let v7314 = bitcast<f32>(v7312.w);
													let v7315 = colliders_[v7295 + 20u];
													let v7316 = bitcast<f32>(v7315.x);
													let v7317 = (((v7302 * v7313) + (v7303 * v7314)) + (v7304 * v7316));
													let v7318 = bitcast<f32>(v7315.y);
													let v7319 = bitcast<f32>(v7315.z);
													let v7320 = bitcast<f32>(v7315.w);
													let v7321 = (((v7302 * v7318) + (v7303 * v7319)) + (v7304 * v7320));
													let v7322 = colliders_[v7295 + 21u];
													let v7323 = bitcast<f32>(v7322.x);
													let v7324 = bitcast<f32>(v7322.y);
													let v7325 = bitcast<f32>(v7322.z);
													let v7326 = (((v7302 * v7323) + (v7303 * v7324)) + (v7304 * v7325));
													let v7327 = colliders_[v7295 + 2u];
													let v7328 = bitcast<f32>(v7327.w);
													let v7329 = colliders_[v7295];
													let v7330 = ((v2830 >> 12u) * 3u);
													let v7331 = v7329.z + v7330;
													let v7332 = pool_[v7331 * 4u];
													let v7333 = bitcast<f32>(v7332);
													let v7334 = pool_[v7331 * 4u + 1u];
													let v7335 = bitcast<f32>(v7334);
													let v7336 = pool_[v7331 * 4u + 2u];
													let v7337 = bitcast<f32>(v7336);
													let v7338 = pool_[v7331 * 4u + 4u];
													let v7339 = bitcast<f32>(v7338);
													let v7340 = pool_[v7331 * 4u + 5u];
													let v7341 = bitcast<f32>(v7340);
													let v7342 = pool_[v7331 * 4u + 6u];
													let v7343 = bitcast<f32>(v7342);
													let v7344 = pool_[v7331 * 4u + 8u];
													let v7345 = bitcast<f32>(v7344);
													let v7346 = pool_[v7331 * 4u + 9u];
													let v7347 = bitcast<f32>(v7346);
													let v7348 = pool_[v7331 * 4u + 10u];
													let v7349 = bitcast<f32>(v7348);
													var v7350 = v7333;
													var v7351 = v7335;
													var v7352 = v7337;
													var v7353 = v7339;
													var v7354 = v7341;
													var v7355 = v7343;
													var v7356 = v7345;
													var v7357 = v7347;
													var v7358 = v7349;
													if (!(v7328 == 0f)) {
														let v7359 = colliders_[v7295 + 2u];
														let v7360 = v7359.x + v7330;
														let v7361 = pool_[v7360 * 4u];
														let v7362 = pool_[v7360 * 4u + 1u];
														let v7363 = pool_[v7360 * 4u + 2u];
														let v7364 = pool_[v7360 * 4u + 4u];
														let v7365 = pool_[v7360 * 4u + 5u];
														let v7366 = pool_[v7360 * 4u + 6u];
														let v7367 = pool_[v7360 * 4u + 8u];
														let v7368 = pool_[v7360 * 4u + 9u];
														let v7369 = pool_[v7360 * 4u + 10u];
														v7350 = (v7333 - (v7328 * bitcast<f32>(v7361)));
														v7351 = (v7335 - (v7328 * bitcast<f32>(v7362)));
														v7352 = (v7337 - (v7328 * bitcast<f32>(v7363)));
														v7353 = (v7339 - (v7328 * bitcast<f32>(v7364)));
														v7354 = (v7341 - (v7328 * bitcast<f32>(v7365)));
														v7355 = (v7343 - (v7328 * bitcast<f32>(v7366)));
														v7356 = (v7345 - (v7328 * bitcast<f32>(v7367)));
														v7357 = (v7347 - (v7328 * bitcast<f32>(v7368)));
														v7358 = (v7349 - (v7328 * bitcast<f32>(v7369)));
													}
													let v7370 = colliders_[v7295 + 7u];
													let v7371 = colliders_[v7295 + 8u];
													let v7372 = colliders_[v7295 + 9u];
													let v7373 = (((v7317 * bitcast<f32>(v7370.y)) + (v7321 * bitcast<f32>(v7371.x))) + (v7326 * bitcast<f32>(v7371.w)));
													let v7374 = (((v7317 * bitcast<f32>(v7370.z)) + (v7321 * bitcast<f32>(v7371.y))) + (v7326 * bitcast<f32>(v7372.x)));
													let v7375 = (((v7317 * bitcast<f32>(v7370.w)) + (v7321 * bitcast<f32>(v7371.z))) + (v7326 * bitcast<f32>(v7372.y)));
													let v7376 = (v7353 - v7350);
													let v7377 = (v7354 - v7351);
													let v7378 = (v7355 - v7352);
													let v7379 = (v7356 - v7350);
													let v7380 = (v7357 - v7351);
													let v7381 = (v7358 - v7352);
													let v7382 = ((v7377 * v7381) - (v7378 * v7380));
													let v7383 = ((v7378 * v7379) - (v7376 * v7381));
													let v7384 = ((v7376 * v7380) - (v7377 * v7379));
													let v7385 = (v7350 - v7373);
													let v7386 = (v7351 - v7374);
													let v7387 = (v7352 - v7375);
													let v7388 = (v7353 - v7373);
													let v7389 = (v7354 - v7374);
													let v7390 = (v7355 - v7375);
													let v7391 = (v7356 - v7373);
													let v7392 = (v7357 - v7374);
													let v7393 = (v7358 - v7375);
													let v7394 = max(((v7384 * ((v7388 * v7392) - (v7391 * v7389))) + ((v7382 * ((v7389 * v7393) - (v7392 * v7390))) + (v7383 * ((v7391 * v7390) - (v7388 * v7393))))), 1e-30f);
													let v7395 = max(((v7384 * ((v7391 * v7386) - (v7385 * v7392))) + ((v7382 * ((v7392 * v7387) - (v7386 * v7393))) + (v7383 * ((v7385 * v7393) - (v7391 * v7387))))), 1e-30f);
													let v7396 = max(((v7384 * ((v7385 * v7389) - (v7388 * v7386))) + ((v7382 * ((v7386 * v7390) - (v7389 * v7387))) + (v7383 * ((v7388 * v7387) - (v7385 * v7390))))), 1e-30f);
													let v7397 = (1f / (v7396 + (v7394 + v7395)));
													let v7398 = (v7394 * v7397);
													let v7399 = (v7395 * v7397);
													let v7400 = (v7396 * v7397);
													let v7401 = colliders_[v7295 + 2u];
													let v7402 = v7401.x + v7330;
													let v7403 = pool_[v7402 * 4u];
													let v7404 = pool_[v7402 * 4u + 1u];
													let v7405 = pool_[v7402 * 4u + 2u];
													let v7406 = pool_[v7402 * 4u + 4u];
													let v7407 = pool_[v7402 * 4u + 5u];
													let v7408 = pool_[v7402 * 4u + 6u];
													let v7409 = pool_[v7402 * 4u + 8u];
													let v7410 = pool_[v7402 * 4u + 9u];
													let v7411 = pool_[v7402 * 4u + 10u];
													let v7412 = ((bitcast<f32>(v7409) * v7400) + ((bitcast<f32>(v7403) * v7398) + (bitcast<f32>(v7406) * v7399)));
													let v7413 = ((bitcast<f32>(v7410) * v7400) + ((bitcast<f32>(v7404) * v7398) + (bitcast<f32>(v7407) * v7399)));
													let v7414 = ((bitcast<f32>(v7411) * v7400) + ((bitcast<f32>(v7405) * v7398) + (bitcast<f32>(v7408) * v7399)));
													let v7415 = colliders_[v7295 + 5u];
													let v7416 = colliders_[v7295 + 6u];
													let v7417 = (((bitcast<f32>(v7415.x) * v7412) + (bitcast<f32>(v7415.w) * v7413)) + (v7414 * bitcast<f32>(v7416.z)));
													let v7418 = (((bitcast<f32>(v7415.y) * v7412) + (bitcast<f32>(v7416.x) * v7413)) + (v7414 * bitcast<f32>(v7416.w)));
													let v7419 = (((bitcast<f32>(v7415.z) * v7412) + (bitcast<f32>(v7416.y) * v7413)) + (v7414 * bitcast<f32>(v7370.x)));
													v7309 = (((v7316 * v7417) + (v7320 * v7418)) + (v7325 * v7419));
													v7310 = (((v7314 * v7417) + (v7319 * v7418)) + (v7324 * v7419));
													v7311 = (((v7313 * v7417) + (v7318 * v7418)) + (v7323 * v7419));
												}
												let v7420 = (v7305 + v7311);
												let v7421 = (v7306 + v7310);
												let v7422 = (v7307 + v7309);
												let v7423 = colliders_[v6990 + 22u];
												let v7424 = colliders_[v6990 + 23u];
												let v7425 = bitcast<f32>(v7424.y);
												let v7426 = bitcast<f32>(v7424.z);
												let v7427 = bitcast<f32>(v7424.w);
												let v7428 = colliders_[v6990 + 21u];
												let v7429 = (v2807 - bitcast<f32>(v7428.w));
												let v7430 = (v2808 - bitcast<f32>(v7423.x));
												let v7431 = (v2809 - bitcast<f32>(v7423.y));
												let v7432 = (bitcast<f32>(v7423.z) + ((v7426 * v7431) - (v7427 * v7430)));
												let v7433 = (bitcast<f32>(v7423.w) + ((v7427 * v7429) - (v7425 * v7431)));
												let v7434 = (bitcast<f32>(v7424.x) + ((v7425 * v7430) - (v7426 * v7429)));
												let v7435 = colliders_[v6990 + 2u];
												var v7436 = 0f;
												var v7437 = 0f;
												var v7438 = 0f;
												if (!(bitcast<f32>(v7435.z) == 0f)) {
													let v7439 = colliders_[v6990 + 19u];
													let v7440 = bitcast<f32>(v7439.z);
													let v7441 = bitcast<f32>(v7439.w);
													let v7442 = colliders_[v6990 + 20u];
													let v7443 = bitcast<f32>(v7442.x);
													let v7444 = (((v7429 * v7440) + (v7430 * v7441)) + (v7431 * v7443));
													let v7445 = bitcast<f32>(v7442.y);
													let v7446 = bitcast<f32>(v7442.z);
													let v7447 = bitcast<f32>(v7442.w);
													let v7448 = (((v7429 * v7445) + (v7430 * v7446)) + (v7431 * v7447));
													let v7449 = colliders_[v6990 + 21u];
													let v7450 = bitcast<f32>(v7449.x);
													let v7451 = bitcast<f32>(v7449.y);
													let v7452 = bitcast<f32>(v7449.z);
													let v7453 = (((v7429 * v7450) + (v7430 * v7451)) + (v7431 * v7452));
													let v7454 = colliders_[v6990 + 2u];
													let v7455 = bitcast<f32>(v7454.w);
													let v7456 = colliders_[v6990];
													let v7457 = ((v6988 >> 12u) * 3u);
													let v7458 = v7456.z + v7457;
													let v7459 = pool_[v7458 * 4u];
													let v7460 = bitcast<f32>(v7459);
													let v7461 = pool_[v7458 * 4u + 1u];
													let v7462 = bitcast<f32>(v7461);
													let v7463 = pool_[v7458 * 4u + 2u];
													let v7464 = bitcast<f32>(v7463);
													let v7465 = pool_[v7458 * 4u + 4u];
													let v7466 = bitcast<f32>(v7465);
													let v7467 = pool_[v7458 * 4u + 5u];
													let v7468 = bitcast<f32>(v7467);
													let v7469 = pool_[v7458 * 4u + 6u];
													let v7470 = bitcast<f32>(v7469);
													let v7471 = pool_[v7458 * 4u + 8u];
													let v7472 = bitcast<f32>(v7471);
													let v7473 = pool_[v7458 * 4u + 9u];
													let v7474 = bitcast<f32>(v7473);
													let v7475 = pool_[v7458 * 4u + 10u];
													let v7476 = bitcast<f32>(v7475);
													var v7477 = v7460;
													var v7478 = v7462;
													var v7479 = v7464;
													var v7480 = v7466;
													var v7481 = v7468;
													var v7482 = v7470;
													var v7483 = v7472;
													var v7484 = v7474;
													var v7485 = v7476;
													if (!(v7455 == 0f)) {
														let v7486 = colliders_[v6990 + 2u];
														let v7487 = v7486.x + v7457;
														let v7488 = pool_[v7487 * 4u];
														let v7489 = pool_[v7487 * 4u + 1u];
														let v7490 = pool_[v7487 * 4u + 2u];
														let v7491 = pool_[v7487 * 4u + 4u];
														let v7492 = pool_[v7487 * 4u + 5u];
														let v7493 = pool_[v7487 * 4u + 6u];
														let v7494 = pool_[v7487 * 4u + 8u];
														let v7495 = pool_[v7487 * 4u + 9u];
														let v7496 = pool_[v7487 * 4u + 10u];
														v7477 = (v7460 - (v7455 * bitcast<f32>(v7488)));
														v7478 = (v7462 - (v7455 * bitcast<f32>(v7489)));
														v7479 = (v7464 - (v7455 * bitcast<f32>(v7490)));
														v7480 = (v7466 - (v7455 * bitcast<f32>(v7491)));
														v7481 = (v7468 - (v7455 * bitcast<f32>(v7492)));
														v7482 = (v7470 - (v7455 * bitcast<f32>(v7493)));
														v7483 = (v7472 - (v7455 * bitcast<f32>(v7494)));
														v7484 = (v7474 - (v7455 * bitcast<f32>(v7495)));
														v7485 = (v7476 - (v7455 * bitcast<f32>(v7496)));
													}
													let v7497 = colliders_[v6990 + 7u];
													let v7498 = colliders_[v6990 + 8u];
													let v7499 = colliders_[v6990 + 9u];
													let v7500 = (((v7444 * bitcast<f32>(v7497.y)) + (v7448 * bitcast<f32>(v7498.x))) + (v7453 * bitcast<f32>(v7498.w)));
													let v7501 = (((v7444 * bitcast<f32>(v7497.z)) + (v7448 * bitcast<f32>(v7498.y))) + (v7453 * bitcast<f32>(v7499.x)));
													let v7502 = (((v7444 * bitcast<f32>(v7497.w)) + (v7448 * bitcast<f32>(v7498.z))) + (v7453 * bitcast<f32>(v7499.y)));
													let v7503 = (v7480 - v7477);
													let v7504 = (v7481 - v7478);
													let v7505 = (v7482 - v7479);
													let v7506 = (v7483 - v7477);
													let v7507 = (v7484 - v7478);
													let v7508 = (v7485 - v7479);
													let v7509 = ((v7504 * v7508) - (v7505 * v7507));
													let v7510 = ((v7505 * v7506) - (v7503 * v7508));
													let v7511 = ((v7503 * v7507) - (v7504 * v7506));
													let v7512 = (v7477 - v7500);
													let v7513 = (v7478 - v7501);
													let v7514 = (v7479 - v7502);
													let v7515 = (v7480 - v7500);
													let v7516 = (v7481 - v7501);
													let v7517 = (v7482 - v7502);
													let v7518 = (v7483 - v7500);
													let v7519 = (v7484 - v7501);
													let v7520 = (v7485 - v7502);
													let v7521 = max(((v7511 * ((v7515 * v7519) - (v7518 * v7516))) + ((v7509 * ((v7516 * v7520) - (v7519 * v7517))) + (v7510 * ((v7518 * v7517) - (v7515 * v7520))))), 1e-30f);
													let v7522 = max(((v7511 * ((v7518 * v7513) - (v7512 * v7519))) + ((v7509 * ((v7519 * v7514) - (v7513 * v7520))) + (v7510 * ((v7512 * v7520) - (v7518 * v7514))))), 1e-30f);
													let v7523 = max(((v7511 * ((v7512 * v7516) - (v7515 * v7513))) + ((v7509 * ((v7513 * v7517) - (v7516 * v7514))) + (v7510 * ((v7515 * v7514) - (v7512 * v7517))))), 1e-30f);
													let v7524 = (1f / (v7523 + (v7521 + v7522)));
													let v7525 = (v7521 * v7524);
													let v7526 = (v7522 * v7524);
													let v7527 = (v7523 * v7524);
													let v7528 = colliders_[v6990 + 2u];
													let v7529 = v7528.x + v7457;
													let v7530 = pool_[v7529 * 4u];
													let v7531 = pool_[v7529 * 4u + 1u];
													let v7532 = pool_[v7529 * 4u + 2u];
													let v7533 = pool_[v7529 * 4u + 4u];
													let v7534 = pool_[v7529 * 4u + 5u];
													let v7535 = pool_[v7529 * 4u + 6u];
													let v7536 = pool_[v7529 * 4u + 8u];
													let v7537 = pool_[v7529 * 4u + 9u];
													let v7538 = pool_[v7529 * 4u + 10u];
													let v7539 = ((bitcast<f32>(v7536) * v7527) + ((bitcast<f32>(v7530) * v7525) + (bitcast<f32>(v7533) * v7526)));
													let v7540 = ((bitcast<f32>(v7537) * v7527) + ((bitcast<f32>(v7531) * v7525) + (bitcast<f32>(v7534) * v7526)));
													let v7541 = ((bitcast<f32>(v7538) * v7527) + ((bitcast<f32>(v7532) * v7525) + (bitcast<f32>(v7535) * v7526)));
													let v7542 = colliders_[v6990 + 5u];
													let v7543 = colliders_[v6990 + 6u];
													let v7544 = (((bitcast<f32>(v7542.x) * v7539) + (bitcast<f32>(v7542.w) * v7540)) + (v7541 * bitcast<f32>(v7543.z)));
													let v7545 = (((bitcast<f32>(v7542.y) * v7539) + (bitcast<f32>(v7543.x) * v7540)) + (v7541 * bitcast<f32>(v7543.w)));
													let v7546 = (((bitcast<f32>(v7542.z) * v7539) + (bitcast<f32>(v7543.y) * v7540)) + (v7541 * bitcast<f32>(v7497.x)));
													v7436 = (((v7443 * v7544) + (v7447 * v7545)) + (v7452 * v7546));
													v7437 = (((v7441 * v7544) + (v7446 * v7545)) + (v7451 * v7546));
													v7438 = (((v7440 * v7544) + (v7445 * v7545)) + (v7450 * v7546));
												}
												let v7547 = (0.5f - (((v6975 - (v132 * (((v6977 * (v7420 - (v7432 + v7438))) + (v6979 * (v7421 - (v7433 + v7437)))) + (v6981 * (v7422 - (v7434 + v7436)))))) * 0.5f) / v130));
												v7293 = (((u32(((v6982 * min(max(v7547, 0f), 1f)) * 65535f)) << 16u) | (v7294 << 4u)) | v2829);
											}
											v7292 = v7293;
										}
										v6987 = v7292;
									}
									v6973 = v6987;
								}
								if (v2829 != 0u) {
									let v7548 = (v2829 & 1u);
									var v7549 = 0u;
									var v7550 = true;
									if (v2829 != 1u) {
										let v7551 = (v2829 & 4294967294u);
										let v7552 = v19 + v147 * 2u;
										var v7553 = 0u;
										loop {
											let v7554 = v7553;
											let v7555 = v7554 * 2u;
											let v7556 = v7552 + (v7554 * v20) * 2u;
											let v7557 = stack[v7555 * 4u + 64u];
											let v7558 = stack[v7555 * 4u + 65u];
											let v7559 = stack[v7555 * 4u + 66u];
											let v7560 = stack[v7555 * 4u + 67u];
											let v7561 = stack[v7555 * 4u + 68u];
											let v7562 = stack[v7555 * 4u + 69u];
											let v7563 = stack[v7555 * 4u + 70u];
											let v7564 = stack[v7555 * 4u + 71u];
											contacts_[v7556] = vec4u(v7557, v7558, v7559, v7560);
											let v7565 = (v7554 | 1u);
											let v7566 = v7565 * 2u;
											let v7567 = v7552 + (v7565 * v20) * 2u;
											let v7568 = stack[v7566 * 4u + 64u];
											let v7569 = stack[v7566 * 4u + 65u];
											let v7570 = stack[v7566 * 4u + 66u];
											let v7571 = stack[v7566 * 4u + 67u];
											let v7572 = stack[v7566 * 4u + 68u];
											let v7573 = stack[v7566 * 4u + 69u];
											let v7574 = stack[v7566 * 4u + 70u];
											let v7575 = stack[v7566 * 4u + 71u];
											contacts_[v7556 + 1u] = vec4u(v7561, v7562, v7563, v7564);
											contacts_[v7567] = vec4u(v7568, v7569, v7570, v7571);
											let v7576 = (v7554 + 2u);
											contacts_[v7567 + 1u] = vec4u(v7572, v7573, v7574, v7575);
											if (v7576 == v7551) {
												break;
											}
											else {
												v7553 = v7576;
												continue;
											}
										}
										v7549 = v7551;
										v7550 = (v7548 != 0u);
									}
									if v7550 {
										let v7577 = v7549 * 2u;
										let v7578 = v19 + (v7549 * v20) * 2u;
										let v7579 = v7578 + v147 * 2u;
										let v7580 = stack[v7577 * 4u + 64u];
										let v7581 = stack[v7577 * 4u + 65u];
										let v7582 = stack[v7577 * 4u + 66u];
										let v7583 = stack[v7577 * 4u + 67u];
										let v7584 = stack[v7577 * 4u + 68u];
										let v7585 = stack[v7577 * 4u + 69u];
										let v7586 = stack[v7577 * 4u + 70u];
										let v7587 = stack[v7577 * 4u + 71u];
										contacts_[v7579] = vec4u(v7580, v7581, v7582, v7583);
										contacts_[v7579 + 1u] = vec4u(v7584, v7585, v7586, v7587);
									}
								}
								let v7588 = v17 * 2u + v147;
								nearby_[v7588] = vec2u(v6973, bitcast<u32>(v6972));
								v2802 = false;
							}
							if v2802 {
								let v7589 = v17 * 2u + v147;
								nearby_[v7589] = vec2u(0u, 4284592614u);
							}
						}
					}
				}
				let v7590 = (v145 + v1);
				let v7591 = state_[v7 + 1u];
				if (v7590 >= v7591.y) {
					break;
				}
				else {
					v144 = v7590;
					continue;
				}
			}
		}
	}
}
